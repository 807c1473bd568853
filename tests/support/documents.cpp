#include "tests/support/documents.h"

namespace peg::test {

OpenAtlas::OpenAtlas(qint64 historyBytes) : document(historyBytes)
{
    original = R"(<TextureAtlas>
  <Texture>sheet</Texture>
  <Regions>
    <Region name='a' x='0' y='0' width='8' height='8'/> <!-- first -->
    <Region name='b' x='8' y='0' width='8' height='8'/>
    <Region name='c' x='16' y='0' width='8' height='8'/>
  </Regions>
  <Animations>
    <Animation name='walk' delay='62.5'>
      <Frame region='a'/>
      <Frame region='b' delay='30'>
        <Box name='hit' x='1' y='2' width='3' height='4' damage='5'/>
        <Event name='step'/>
      </Frame>
      <Frame region='c'/>
      <Frame region='a'/>
    </Animation>
    <Animation name='idle' delay='200' direction='left'>
      <Frame region='b'/>
    </Animation>
  </Animations>
</TextureAtlas>
)";
    folder.write("sheet.png", markedArt({32, 8}));
    path = folder.write("atlas.xml", original);
    document.open(open(path), path);
}

void save(Document &document, const QString &path)
{
    Permission permission;
    permission.allow(document.path(), document.version());
    document.markSaved(saveAsset(document.settled(), path, permission), path);
}

bool nudge(Document &document, int by, bool merges)
{
    return document.edit(
        "Nudge", [=](Snapshot &s) { s.atlas.regions.editAt(0).area.translate(by, 0); }, merges);
}

RegionId regionId(const Atlas &atlas, const QString &name)
{
    const Region *region = atlas.regionNamed(name);
    return region ? region->id : RegionId();
}

QList<FrameId> frameIds(const Animation &clip, const QList<int> &indexes)
{
    QList<FrameId> ids;
    for (const int index : indexes)
        ids.append(clip.frames[index].id);
    return ids;
}

QString frameNames(const Atlas &atlas, const Animation &clip)
{
    QStringList names;
    for (const Frame &frame : clip.frames)
        names.append(atlas.regionName(frame));
    return names.join(u' ');
}

} // namespace peg::test
