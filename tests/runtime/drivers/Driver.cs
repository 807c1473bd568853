// The conformance driver of the C# runtime. It reads the atlas file, and is built with no engine's types.

using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using Spritepeg;

static class Driver
{
    static readonly StreamWriter Output = new StreamWriter(Console.OpenStandardOutput());
    static string _path;
    static AtlasData _atlas;
    static SpritePlayer _player;
    static SpriteShape? _target;
    static SpriteState _saved;
    static double _movedX, _movedY;

    static void Main()
    {
        CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
        var input = new StreamReader(Console.OpenStandardInput());
        for (string line; (line = input.ReadLine()) != null;)
        {
            string[] words = line.Split(new[] { ' ' }, 2);
            Run(words[0], words.Last());
        }
        Output.Flush();
    }

    static void Run(string verb, string rest)
    {
        switch (verb)
        {
            case "load": _path = Path.ChangeExtension(rest, "xml"); _atlas = Read(); break;
            case "new": Start(rest); break;
            case "update": Update(double.Parse(rest)); break;
            case "report": Report(); break;
            case "play": _player.Play(rest); break;
            case "restart": _player.Play(rest, restart: true); break;
            case "request": _player.Request(rest); break;
            case "heading": _player.Heading = (Heading)Headings.Names.IndexOf(rest); break;
            case "wear": _player.Wear(rest); break;
            case "takeoff": _player.TakeOff(rest); break;
            case "hit": _player.NoteHit(); break;
            case "target": _target = ShapeFrom(rest.Split(' ')); break;
            case "seek": _player.Seek(double.Parse(rest) / 1000); break;
            case "save": _saved = _player.Save(_saved); break;
            case "restore": _player.Restore(_saved); break;
            case "reload": _atlas.Reload(Read()); break;
        }
    }

    static AtlasData Read() => AtlasReader.Read(new MemoryStream(File.ReadAllBytes(_path)));

    static void Say(params object[] words) => Output.WriteLine(string.Join("\t", words));

    static void Start(string name)
    {
        _player = new SpritePlayer(_atlas, name);
        _player.EventFired += fired => Say("event", fired.Name);
        _target = null;
    }

    static void Update(double seconds)
    {
        _player.Update(seconds);
        _movedX += _player.MovedX;
        _movedY += _player.MovedY;
        SpriteShape hit;
        while (_target != null && _player.LandsHit(_target.Value, 0, out hit))
            Say("hit", hit.Properties.GetString("damage"));
    }

    static SpriteShape ShapeFrom(string[] words)
    {
        double[] n = words.Skip(1).Select(double.Parse).ToArray();
        if (words[0] == "polygon")
            return SpriteShape.Polygon("", n);
        return words[0] == "box" ? SpriteShape.Box("", n[0], n[1], n[2], n[3])
            : new SpriteShape { Type = n.Length > 2 ? ShapeType.Circle : ShapeType.Point, X = n[0], Y = n[1], Radius = n.ElementAtOrDefault(2) };
    }

    static void Report()
    {
        for (int i = 0; i < _player.Outfit.Count; i++)
            Say("plane", _player.Outfit[i]?.Name ?? "");
        var shapes = new List<SpriteShape>();
        _player.GetShapes(shapes);
        foreach (SpriteShape s in shapes)
        {
            IEnumerable<double> numbers = s.Type == ShapeType.Box ? new[] { s.X, s.Y, s.Width, s.Height }
                : s.Type != ShapeType.Polygon ? new[] { s.X, s.Y, s.Radius + s.Angle }
                : Enumerable.Range(0, s.CornerCount).SelectMany(i => new[] { s.CornerX(i), s.CornerY(i) });
            Say("shape", s.Name, s.Type.ToString().ToLower(), string.Join("\t", numbers));
        }
        Say("step", _player.Clip.Name, Headings.Names[(int)_player.Heading], _player.FrameIndex, _player.Pose.IsMirrored ? 1 : 0,
            _player.IsFinished ? 1 : 0, _movedX, _movedY);
        _movedX = _movedY = 0;
    }
}
