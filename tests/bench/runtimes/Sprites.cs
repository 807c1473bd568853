// Prints how many seconds 600 updates of 10,000 walking sprites take.

using System;
using System.Diagnostics;
using System.Globalization;
using System.IO;
using System.Linq;
using Microsoft.Xna.Framework;
using Spritepeg;

var atlas = new TextureAtlas(null, AtlasReader.Read(File.OpenRead(args[1])));
var time = new GameTime { ElapsedGameTime = TimeSpan.FromTicks(166667) };
int count = 10_000;
AnimatedSprite[] ours = Enumerable.Range(0, args[0] == "ours" ? count : 0).Select(_ => atlas.CreateAnimatedSprite("hero/walk")).ToArray();
PlainSprite[] theirs = Enumerable.Range(0, count - ours.Length).Select(_ => new PlainSprite(atlas.GetAnimation("hero/walk"))).ToArray();
Console.WriteLine(Enumerable.Range(0, 5).Min(_ => Time()).ToString(CultureInfo.InvariantCulture));

double Time()
{
    var watch = Stopwatch.StartNew();
    for (int update = 0; update < 600; update++)
    {
        foreach (AnimatedSprite sprite in ours)
            sprite.Update(time);
        foreach (PlainSprite sprite in theirs)
            sprite.Update(time);
    }
    return watch.Elapsed.TotalSeconds;
}

/// <summary>Plays as MonoGame's tutorial does: one delay, and at most one frame an update.</summary>
class PlainSprite(Animation clip)
{
    readonly TimeSpan _delay = clip.Delay;
    TimeSpan _shownFor;
    int _index;

    public TextureRegion Region { get; private set; }

    public void Update(GameTime time)
    {
        _shownFor += time.ElapsedGameTime;
        if (_shownFor < _delay)
            return;
        _shownFor -= _delay;
        _index = _index + 1 < clip.Frames.Count ? _index + 1 : 0;
        Region = clip.Frames[_index];
    }
}
