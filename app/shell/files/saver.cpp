#include "app/shell/files/saver.h"

#include "app/common/text.h"
#include "app/shell/files/format_names.h"
#include "app/shell/home/home_tab.h"
#include "app/shell/library/library.h"
#include "app/shell/library/list_tab.h"
#include "app/shell/notices.h"
#include "app/shell/packs/pack_tab.h"
#include "app/shell/packs/packs.h"
#include "app/shell/question.h"
#include "app/shell/tabs.h"
#include "app/shell/tasks.h"
#include "gridwright/unstable/files.h"
#include "gridwright/unstable/packs.h"

#include <QClipboard>
#include <QDir>
#include <QFileInfo>
#include <QGuiApplication>

namespace gridwright {

using formats::Format;

namespace {

QStringList textsOf(const std::vector<std::string>& sentences) {
    QStringList texts;
    for (const std::string& sentence : sentences)
        texts << qs(sentence);
    return texts;
}

struct SaveQuestion {
    QString question;
    QString detail;
    QString goAhead;
};

SaveQuestion questionOn(const SavePlan& plan) {
    const QString name = QFileInfo(plan.path).fileName();
    const QString losses = "\n• " + plan.losses.join("\n• ");
    const QString changed = Saver::tr("%1 has been changed by another program.").arg(name);
    if (plan.losses.isEmpty())
        return {changed, Saver::tr("This puzzle cannot be found in it any more. Adding it at the end loses nothing."),
                Saver::tr("&Add it to the file")};
    if (!plan.fingerprint)
        return {Saver::tr("Save as %1?").arg(name), Saver::tr("Saving would lose:") + losses,
                Saver::tr("&Save anyway")};
    if (!plan.replacedByDraft.isEmpty())
        return {Saver::tr("Replace %1 with this one, which is only half drawn?").arg(plan.replacedByDraft),
                Saver::tr("That would lose:") + losses, Saver::tr("&Replace")};
    return {plan.isChangedOnDisk ? changed : Saver::tr("Overwrite %1?").arg(name),
            Saver::tr("Overwriting would lose:") + losses, Saver::tr("&Overwrite")};
}

} // namespace

void Saver::save(Tab& tab, const std::function<void()>& then) {
    if (qobject_cast<PackTab*>(&tab) && !tab.path().isEmpty() && !tab.isModified() && !tab.hasLostItsFile())
        return m_notices.confirm(tr("Saved: a pack keeps every change at once"));
    const auto* puzzle = qobject_cast<PuzzleTab*>(&tab);
    if (puzzle && puzzle->ownsFile())
        saveTo(tab, puzzle->path(), puzzle->source().format, then);
    else
        saveAs(tab, then);
}

void Saver::saveAs(Tab& tab, const std::function<void()>& then) {
    std::vector<FileKind> kinds;
    for (const Format format : formats::allFormats())
        kinds.push_back(fileKindOf(format));
    const QString name =
        tab.title() == QFileInfo(tab.path()).fileName() ? QFileInfo(tab.path()).completeBaseName() : tab.title();
    askWhereToSave(m_tabs.window(), tr("Save as"), name, kinds, Replacing::LeftToCaller,
                   [this, then, saving = QPointer(&tab)](const QString& path, int kind) {
                       if (saving) saveTo(*saving, path, formats::allFormats()[kind], then);
                   });
}

void Saver::saveTo(Tab& tab, const QString& path, Format format, const std::function<void()>& then) {
    enqueue({&tab, QFileInfo(path).absoluteFilePath(), format, then});
}

void Saver::addToLibrary(Tab& tab) {
    const auto announce = [this] {
        m_notices.inform(tr("Added to My puzzles."), tr("Show"),
                         [this] { m_tabs.showHome().showSection(library::ownSection()); });
    };
    QDir().mkpath(library::ownFolder());
    // A puzzle that has no home yet goes on living in this file.
    const auto* puzzle = qobject_cast<PuzzleTab*>(&tab);
    const bool hasHome = puzzle ? puzzle->hasHome() : !tab.path().isEmpty();
    enqueue({&tab, library::freePathFor(tab.title()), Format::Gridwright, announce, hasHome});
}

void Saver::enqueue(Save save) {
    m_waiting.push_back(std::move(save));
    waitFor(m_step);
}

void Saver::waitFor(QObject* step) {
    if (step && step != m_step)
        connect(step, &QObject::destroyed, this, [this] { waitFor(m_step); }, Qt::QueuedConnection);
    m_step = step;
    while (!m_step && !m_waiting.empty()) {
        Save next = std::move(m_waiting.front());
        m_waiting.pop_front();
        if (next.tab) plan(std::move(next));
    }
}

SharedShelf Saver::lastSeenFileOf(const PuzzleTab& tab) const {
    for (const GalleryTab* list : m_tabs.all<GalleryTab>())
        if (list->path() == tab.path() && list->hasEntries()) return list->gallery().shelf();
    return tab.shelf() && tab.shelf()->path == tab.path() ? tab.shelf() : nullptr;
}

void Saver::plan(Save save) {
    const Notices::Subject subject(m_notices, save.tab);
    SaveRequest request{save.path, save.format, save.tab->entries(), {}, {}};
    if (request.entries.empty()) return;
    save.first = request.entries.front();
    request.wholeList = save.tab->wholeShelf();
    if (const auto* puzzle = qobject_cast<PuzzleTab*>(save.tab)) {
        save.revision = puzzle->page().document().revision();
        if (puzzle->source().isFile() && QFileInfo(save.path) == QFileInfo(puzzle->path()))
            request.origin = {puzzle->savedEntry(), puzzle->source().index, lastSeenFileOf(*puzzle),
                              !puzzle->hasSavedDraft() && puzzle->hasDraft()};
    }
    waitFor(&m_tasks.run(
        tr("Saving %1").arg(QFileInfo(save.path).fileName()), [request](const Control&) { return planSave(request); },
        [this, save](const Result<SavePlan>& plan) {
            if (plan)
                review(save, *plan);
            else
                fail(save, plan.error());
        }));
}

void Saver::review(const Save& save, const SavePlan& plan) {
    if (!plan.isChangedOnDisk && plan.losses.isEmpty()) return write(save, plan);
    if (!save.tab) return;
    const SaveQuestion words = questionOn(plan);
    std::vector<Choice> choices{
        {plan.fingerprint ? tr("Save a &copy…") : tr("Save &another way…"), QMessageBox::AcceptRole,
         [this, save] { saveAs(*save.tab, save.then); }},
        {words.goAhead, QMessageBox::DestructiveRole, [this, save, plan] { write(save, plan); }}};
    QStringList details{words.detail};
    if (auto* puzzle = qobject_cast<PuzzleTab*>(save.tab); puzzle && plan.onDisk) {
        choices.push_back(
            {tr("&Reload"), QMessageBox::DestructiveRole, [puzzle, item = *plan.onDisk] { puzzle->reload(item); }});
        details << tr("Reloading would lose your changes in this tab.");
    }
    waitFor(ask(m_tabs.window(), save.tab, words.question, details.join("\n\n"), choices));
}

void Saver::write(const Save& save, const SavePlan& plan) {
    const Notices::Subject subject(m_notices, save.tab);
    if (const auto pack = m_packs.packAt(save.path); pack && plan.bytes) pack->expect(*plan.bytes);
    waitFor(&m_tasks.runToEnd(
        tr("Saving %1").arg(QFileInfo(save.path).fileName()), [plan](const Control&) { return carryOut(plan); },
        [this, save, plan](const std::optional<Error>& failure) {
            if (failure)
                fail(save, *failure);
            else
                finish(save, plan);
        }));
}

void Saver::finish(const Save& save, const SavePlan& plan) {
    const QString name = QFileInfo(save.path).fileName();
    m_notices.clear();
    QStringList notices = textsOf(plan.notices);
    if (auto* puzzle = qobject_cast<PuzzleTab*>(save.tab); puzzle && !save.isCopy) {
        puzzle->markSaved(save.first, save.revision, {save.path, plan.index, save.format});
        if (const QString draft = puzzle->page().document().draftText(); !draft.isEmpty())
            notices << tr("Saved, without %1: a file holds only a whole answer. This tab keeps your draft while "
                          "it is open, also over a restart.")
                           .arg(draft);
    }
    if (!notices.isEmpty()) m_notices.inform(notices.join('\n'));
    m_notices.confirm((plan.bytes ? tr("Saved %1") : tr("No edits to save; %1 is left as it is")).arg(name));
    if (!save.isCopy) rememberFile(save.path);
    for (ListTab* list : m_tabs.all<ListTab>()) {
        if (list->path() != save.path) continue;
        // If a new file has only taken the name of one that had gone, the list is still the last copy of the old one.
        if (!plan.fingerprint && !plan.remakesFile && list->hasEntries())
            list->forgetFile();
        else
            list->reload();
    }
    if (const auto pack = m_packs.packAt(save.path))
        pack->refresh();
    else if (auto* saved = qobject_cast<PackTab*>(save.tab);
             saved && !save.isCopy && saved->held().shelf()->bytes == plan.bytes)
        saved->held().moveTo(save.path);
    if (save.then) save.then();
}

void Saver::fail(const Save& save, const Error& error) {
    m_notices.warn(
        tr("Could not save %1: %2. Nothing has been lost.").arg(QFileInfo(save.path).fileName(), errorText(error)),
        tr("Save as…"), [this, save] {
            if (save.tab) saveAs(*save.tab, save.then);
        });
}

void Saver::copyAs(const Tab& tab, Format format) {
    std::vector<Entry> entries = tab.entries();
    const QStringList notices = textsOf(formats::noticesOnWriting(format, entries));
    m_tasks.run(
        tr("Copying"),
        [format, entries = std::move(entries), whole = tab.wholeShelf()](const Control&) {
            const bool isPack = format == Format::Gridwright && whole && whole->pack;
            return isPack ? formats::writePack(*whole->pack, entries) : formats::write(format, entries);
        },
        [this, notices](const Result<std::string>& text) {
            if (!text) return m_notices.warn(tr("Nothing was copied: %1.").arg(qs(text.error().message)));
            QGuiApplication::clipboard()->setText(qs(*text));
            m_notices.confirm(tr("Copied as text"));
            if (!notices.isEmpty()) m_notices.inform(notices.join('\n'));
        });
}

} // namespace gridwright
