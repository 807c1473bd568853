#include "app/editor/artfollower.h"

#include "core/base/tr.h"
#include "core/edits/following.h"
#include "widgets/dialogs/reviewdialog.h"

namespace peg {

void followOntoSheet(Editor &editor, const Sheet &old, const Sheet &fresh, const QString &label)
{
    Document &document = editor.document;
    const Asset before{document.atlas(), old.withKey(document.atlas().colorKey)};
    const auto following = [&](const QList<ArtMatch> &matches, const QList<QRect> &newArt) {
        return [&fresh, matches, newArt](Snapshot &s) {
            const Added added = applyFollow(s, fresh, matches, newArt);
            if (!added.regions.isEmpty())
                s.selection.pickRegions(s.atlas, added.regions);
        };
    };
    FollowResult result;
    const bool compared = old.isNull() || before.atlas.regions.isEmpty() ||
                          editor.attempt(Tr::tr("Follow the Art"), [&](Progress &progress) {
                              result = followArt(before, fresh, progress);
                          });
    if (compared && result.needsReview()) {
        // The clip plays on behind the review, as it will look.
        document.beginDrag();
        document.drag(following(sureMatches(result), {}));
        ReviewDialog review(&editor.window, before, fresh, result);
        if (review.exec() == QDialog::Accepted) {
            document.edit(label, following(review.acceptedMatches(), review.acceptedNewArt()));
            // Until the atlas is saved, its file still fits the old sheet.
            if (document.atlas() == before.atlas)
                rememberSheet(editor);
            return;
        }
    }
    document.edit(label, following({}, {}));
    // After a review that was turned down, the old sheet is kept until the next save.
    if (compared && !result.needsReview())
        rememberSheet(editor);
}

void rememberSheet(Editor &editor)
{
    const Document &document = editor.document;
    if (document.path().isEmpty() || document.sheet() != document.saved().sheet)
        return;
    // An unsaved review has moved regions that the file still has in their old places.
    bool moved = false;
    document.atlas().regions.compare(
        document.saved().atlas.regions, [&](const Region *before, const Region *after) {
            moved = moved || (before && after && before->area != after->area);
        });
    if (!moved)
        editor.attempt(Tr::tr("Follow the Art"), [&, sheet = document.sheet()](Progress &) {
            editor.store.rememberFit({document.saved().atlas, sheet});
        });
}

} // namespace peg
