#pragma once

#include <QString>

/// What Spritepeg accepts. Each `require` throws an Error that names the limit.
namespace peg::limits {

inline constexpr int sheetSide = 65'535;
inline constexpr qint64 sheetPixels = 16'384LL * 16'384;
inline constexpr int pages = 256;
inline constexpr int skins = 256;
inline constexpr int sheets = 4096; ///< The pages of the base art and of all skins.
inline constexpr qint64 allSheetPixels = 2 * sheetPixels;
inline constexpr int characters = 4096; ///< That state anything of their own.
inline constexpr int regions = 1'000'000;
inline constexpr int frames = 1'000'000;
inline constexpr qint64 fileBytes = 256'000'000;
inline constexpr int elements = 10'000'000; ///< In an XML file.
inline constexpr int nesting = 64;
/// Keeps every sum of a few coordinates inside an int.
inline constexpr int coordinate = 100'000'000;

bool fitsSheet(qint64 width, qint64 height);
void requireImage(qint64 width, qint64 height);
void requireSheets(qint64 pageCount, qint64 skinCount, int line = 0);
void requireAllSheetPixels(qint64 count);
void requireCharacters(qint64 count, int line = 0);
void requireRegions(qint64 count);
void requireFrames(qint64 count);
void requireFileBytes(qint64 count);
void requireNesting(qint64 depth, int line = 0);

} // namespace peg::limits
