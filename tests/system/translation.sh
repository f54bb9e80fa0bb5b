#!/usr/bin/env bash
# A pseudo-translation is made as docs/translating.md says, and the program speaks it.
# shellcheck source=tests/system/common.sh
source "$(dirname "$0")/common.sh"

timeout 120 "$source_tree/resources/translations/gather.sh" gridwright_de.ts >gathering.txt 2>&1 ||
    fail "lupdate failed or hung: $(cat gathering.txt)"

# Checks what was gathered against the sources, and puts each text in brackets that show its plural form.
python3 - "$source_tree" gridwright_de.ts <<'END'
import pathlib, re, sys
import xml.etree.ElementTree as xml

def sources(folder, *suffixes):
    return [path for path in pathlib.Path(sys.argv[1], folder).rglob("*") if path.suffix in suffixes]

code = "".join(path.read_text("utf-8") for part in ("app", "solver") for path in sources(part, ".cpp", ".h"))
contexts = set(re.findall(r'Q_DECLARE_TR_FUNCTIONS\((.*?)\)', code) + re.findall(r'translate\(\s*"([\w:]+)"', code))
contexts |= {path.stem for path in sources("resources/web", ".js")}
classes = set(re.findall(r'class (\w+)[^{;]*\{\s*Q_OBJECT', code))

faults, gathered = [], set()
tree = xml.parse(sys.argv[2])
for context in tree.iter("context"):
    name = context.findtext("name")
    is_of_class = name.startswith("gridwright::") and name.split("::")[-1] in classes
    for message in context.iter("message"):
        source, translation = message.findtext("source"), message.find("translation")
        gathered.add((name, source))
        if not (name in contexts or is_of_class or re.fullmatch(r"Q[A-Z]\w+", name)):
            faults.append(f"the program never looks in the context '{name}' for: {source}")
        if re.search(r"%n|\{[^{}]*\|", source) and message.get("numerus") != "yes":
            faults.append(f"lupdate did not see the number of: {source}")
        del translation.attrib["type"]
        for form, text in enumerate(list(translation) or [translation]):
            text.text = f"⟦{source}⟧" if form == 0 else f"⟦⟦{source}⟧⟧"
for literals in re.findall(r'translate\(\s*"Solver",((?:\s*"(?:[^"\\]|\\.)*")+)', code):
    source = "".join(re.findall(r'"((?:[^"\\]|\\.)*)"', literals)).replace('\\"', '"').replace("\\\\", "\\")
    if ("Solver", source) not in gathered:
        faults.append(f"lupdate missed: {source}")
tree.write(sys.argv[2], "utf-8")
sys.exit("\n".join(faults) or None)
END

mkdir -p data/gridwright/translations
"$(qmake6 -query QT_HOST_BINS)/lrelease" -silent gridwright_de.ts -qm data/gridwright/translations/gridwright_de.qm
english() { LC_ALL=C.UTF-8 LANGUAGE=en "$build/gridwright" "$@"; }
german() { env -u LC_ALL -u LC_MESSAGES LANG=de_DE.UTF-8 LANGUAGE=de "$build/gridwright" "$@"; }

# Expects these words on either stream.
says() {
    local words=$1
    shift
    "$@" >said.txt 2>&1 || true
    grep -qF -- "$words" said.txt || fail "$*: expected $words in: $(cat said.txt)"
}

samples=$source_tree/tests/samples/formats
for sample in "$samples"/*.txt; do
    format=$(basename "$sample" .txt)
    [ "$(german convert --to "$format" "$sample")" = "$(english convert --to "$format" "$sample")" ] ||
        fail "a $format file was translated"
    head -c "$(($(wc -c <"$sample") * 5 / 8))" "$sample" >cut.txt
    says '⟦' german convert --to gridwright cut.txt
done

printf '[jump]\nenergy: 1\nseconds: 1\n*$.\n.\n' >one.txt
printf '[jump]\nenergy: 1\nseconds: 1\n*$.\n..\n' >two.txt
says 'line 5: row 2 has 2 cells, but row 1 has 3' english solve two.txt
says '⟦line 5: ⟦row 2 has 1 cells, but row 1 has 3⟧⟧' german solve one.txt
says '⟦⟦row 2 has 2 cells, but row 1 has 3⟧⟧⟧' german solve two.txt
says '⟦a ship of length 4 does not fit a 3 x 3 board⟧' german generate battleships --size 3x3

# Of JSON, only the sentences change.
fixed_words() { grep -oE '"\w+":|"(game|status|rank|technique|jump|phase|idea|cause)":"[^"]*"'; }
for sample in gridwright topcoder; do
    says '"text":"⟦' german explain --json "$samples/$sample.txt"
    [ "$(fixed_words <said.txt)" = "$(english explain --json "$samples/$sample.txt" | fixed_words)" ] ||
        fail "a fixed word of JSON was translated"
done

german export --out page.html "$samples/gridwright.txt"
grep -qF '⟦My game⟧' page.html || fail "the web page was not translated"
