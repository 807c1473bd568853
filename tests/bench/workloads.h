#pragma once

namespace peg::bench {

/// Writes the seeded inputs into the current folder:
///
///     sheet-2k, -4k, -8k      1,600, 4,000 and 16,000 blobs that follow no grid, each as
///                             NAME.png, NAME.xml, NAME-shuffled.png and NAME-retouched.png
///     frames-200, -2000       loose frames in clips of 20, of which 2 repeat the one before
///     atlas-1k, -10k, -20k, -100k   that many regions and frames, over sheet-8k
///     tenth-10k               a tenth of atlas-100k, over sheet-2k
///     tenth-10k-edited, atlas-100k-edited   the same with every clip slower
void writeWorkloads();

/// Writes a project of that many atlases, each of 200 frames, into the folder `project-COUNT`.
void writeProject(int atlases);
/// Changes a pixel of one of its frames.
void repaintProject(int atlases);

} // namespace peg::bench
