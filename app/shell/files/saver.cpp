#include "app/shell/files/saver.h"

#include "app/common/text.h"
#include "app/shell/files/dialogs.h"
#include "app/shell/files/storing.h"
#include "app/shell/library/library.h"
#include "app/shell/library/library_tab.h"
#include "app/shell/main_window.h"
#include "gridwright/unstable/files.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QPointer>

namespace gridwright {

using formats::Format;

void Saver::save(Tab& tab, const std::function<void()>& then) {
    const auto* puzzle = qobject_cast<PuzzleTab*>(&tab);
    puzzle && puzzle->ownsFile() ? saveTo(tab, puzzle->path(), puzzle->source().format, then) : saveAs(tab, then);
}

void Saver::saveAs(Tab& tab, const std::function<void()>& then) {
    std::vector<FileKind> kinds;
    for (const Format format : formats::allFormats())
        kinds.push_back({descriptionOf(format), extensionOf(format)});
    const QString name =
        tab.title() == QFileInfo(tab.path()).fileName() ? QFileInfo(tab.path()).completeBaseName() : tab.title();
    askWhereToSave(&m_window, tr("Save as"), name, kinds,
                   [this, then, saving = QPointer(&tab)](const QString& path, int kind) {
                       if (saving) saveTo(*saving, path, formats::allFormats()[kind], then);
                   });
}

void Saver::saveTo(Tab& tab, const QString& path, Format format, const std::function<void()>& then) {
    const QPointer puzzle(qobject_cast<PuzzleTab*>(&tab));
    const auto entries = std::make_shared<const std::vector<Entry>>(tab.entries());
    if (entries->empty()) return;
    const bool inPlace = puzzle && QFileInfo(path) == QFileInfo(puzzle->path());
    const auto write = [entries, inPlace, oldText = inPlace ? puzzle->savedText() : std::string(),
                        target = Source{QFileInfo(path).absoluteFilePath(), inPlace ? puzzle->source().index : 0,
                                        format}](const Control&) -> Result<Source> {
        if (inPlace) return storeInPlace(entries->front(), oldText, target);
        if (auto failure = storeAll(*entries, target.path, target.format)) return *failure;
        return target;
    };
    const QString name = QFileInfo(path).fileName();
    const Revision revision = puzzle ? puzzle->page().document().revision() : 0;
    m_window.run(tr("Saving %1").arg(name), write, [=, this, saving = QPointer(&tab)](const Result<Source>& source) {
        if (!source)
            return m_window.banner().warn(
                tr("Could not save %1: %2. Nothing has been lost.").arg(name, errorText(source.error())),
                tr("Save as…"), [=, this] { saving ? saveAs(*saving, then) : void(); });
        m_window.banner().hide();
        if (puzzle) puzzle->markSaved(entries->front(), revision, *source);
        if (format != Format::Gridwright && entries->front().about != About{})
            m_window.banner().inform(tr("Saved as %1. Only Gridwright's own format keeps title, author and note.")
                                         .arg(descriptionOf(format)));
        m_window.say(tr("Saved %1").arg(name));
        rememberFile(source->path);
        emit saved(source->path);
        if (then) then();
    });
}

void Saver::addToLibrary(Tab& tab) {
    const QString stem = library::ownFolder() + '/' + fileNameFor(tab.title());
    QString path = stem + ".gridwright";
    for (int number = 2; QFile::exists(path); ++number)
        path = stem + QString(" %1.gridwright").arg(number);
    const auto announce = [this] {
        m_window.banner().inform(tr("Added to My puzzles."), tr("Show"),
                                 [this] { m_window.showOnly<LibraryTab>()->showOwnPuzzles(); });
    };
    QDir().mkpath(library::ownFolder());
    // A puzzle that has no home yet goes on living in this file.
    const auto* puzzle = qobject_cast<PuzzleTab*>(&tab);
    if (tab.path().isEmpty() && !(puzzle && puzzle->source().isBuiltIn() && !puzzle->isModified()))
        return saveTo(tab, path, Format::Gridwright, announce);
    m_window.run(
        tr("Saving"),
        [path, entries = tab.entries()](const Control&) { return storeAll(entries, path, Format::Gridwright); },
        [this, announce](const std::optional<Error>& failure) {
            failure ? m_window.banner().warn(tr("Could not add it to the library: %1.").arg(errorText(*failure)))
                    : announce();
        });
}

void Saver::copyAs(const Tab& tab, Format format) {
    m_window.run(
        tr("Copying"), [format, entries = tab.entries()](const Control&) { return formats::write(format, entries); },
        [this](const Result<std::string>& text) {
            if (!text) return m_window.banner().warn(tr("Nothing was copied: %1.").arg(qs(text.error().message)));
            QGuiApplication::clipboard()->setText(qs(*text));
            m_window.say(tr("Copied as text"));
        });
}

} // namespace gridwright
