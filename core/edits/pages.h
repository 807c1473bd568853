#pragma once

#include "core/base/progress.h"
#include "core/imaging/sheet.h"

#include <functional>

namespace peg {

/// One sheet, with the regions that lie on it, as an atlas of its own. The clips come along.
Asset pageOf(const Asset &asset, const SheetKey &key);
/// Takes back what was done to pageOf(): its regions, its clips and its colour key.
void putPage(Asset &asset, int page, const Asset &edited);

/// The same on one page. Throws an Error if that is past the limits, or a page is missing.
Asset joinPages(const Asset &asset, Progress &progress);

/// Puts fresh pages in place of the base art's. `follow` is given both as one sheet, so that it may
/// find art on another page, and returns the asset on the fresh one. The skins' art goes along,
/// except in a skin that has it in the new places already. To tell, it is compared with that skin
/// in `earlier`, or failing that with the outline of the base art.
Asset followPages(const Asset &old, const QList<Sheet> &fresh,
                  const std::function<Asset(const Asset &, const Sheet &)> &follow,
                  const Asset &earlier = {});

} // namespace peg
