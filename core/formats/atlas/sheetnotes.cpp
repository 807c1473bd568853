#include "core/formats/atlas/sheetnotes.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/formats/atlas/sheetfinder.h"
#include "core/model/source.h"

#include <QDir>

namespace peg {

int textureLine(const Atlas &atlas)
{
    if (atlas.source) {
        for (const SourceNode &node : atlas.source->nodes) {
            if (node.kind == SourceNode::Texture)
                return node.line;
        }
    }
    return atlas.lineOf(atlas);
}

namespace {

Diagnostics notesOnSheet(const Sheet &sheet, const QString &texture, const QString &path, int line)
{
    if (!sheet.isNull() && sheet.path().isEmpty())
        return {};
    const auto note = [&](Severity severity, const QString &text) {
        return Diagnostics{{severity, text, path, line}};
    };
    if (texture.trimmed().isEmpty())
        return note(Severity::Error,
                    Tr::tr("No <Texture> names the sheet, so the game cannot load it."));
    const FoundSheet found = findSheet(path, texture);
    // A sheet that was located elsewhere gets its name when the atlas is saved.
    if (!sheet.isNull() && !isSameFile(found.path, sheet.path()))
        return {};
    const QString root = QDir::toNativeSeparators(contentRoot(path));
    const QString where = QDir::toNativeSeparators(found.path);
    if (found.path.isEmpty())
        return note(Severity::Error,
                    Tr::tr("The sheet “%1” was not found in %2.").arg(texture, root));
    if (found.outsideRoot) {
        return note(
            Severity::Warning,
            Tr::tr("The sheet is at %1, but the game looks for “%2” in %3, and may not find it.")
                .arg(where, texture, root));
    }
    if (found.otherCase) {
        return note(Severity::Warning,
                    Tr::tr("“%1” differs in letter case from %2, so the game may "
                           "not find the sheet on Linux.")
                        .arg(texture, where));
    }
    if (found.otherAccents) {
        return note(Severity::Warning,
                    Tr::tr("“%1” stores its accents differently from %2, so the game may find the "
                           "sheet only on macOS. Type the file's name again.")
                        .arg(texture, where));
    }
    if (found.hasExtras) {
        return note(Severity::Warning,
                    Tr::tr("“%1” should have no extension and no space around it, "
                           "or the game may not find the sheet.")
                        .arg(texture));
    }
    return {};
}

} // namespace

Diagnostics sheetNotes(const Asset &asset, const QString &path)
{
    Diagnostics notes;
    for (const SheetKey &key : asset.atlas.sheetKeys()) {
        const Skin *skin = asset.atlas.skinNamed(key.skin);
        // A skin that has just been added gets its name when the atlas is saved.
        const bool isNew = asset.atlas.textureOf(key).isEmpty() && !asset.sheetAt(key).isNull();
        if (!skin || (key.page < skin->textures.size() && !isNew)) {
            notes += notesOnSheet(asset.sheetAt(key), asset.atlas.textureOf(key), path,
                                  skin ? asset.atlas.lineOf(*skin) : textureLine(asset.atlas));
        }
    }
    return notes;
}

} // namespace peg
