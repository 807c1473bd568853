// Plays the runs in runs.bin with the runtime, and writes what a game would see to seen.bin, as doubles.

using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using Microsoft.Xna.Framework;
using Microsoft.Xna.Framework.Content;
using Microsoft.Xna.Framework.Graphics;
using Spritepeg;

static class Trace
{
    static readonly List<double> Seen = new List<double>();
    static readonly Vector2 Position = new Vector2(100, 50);

    static readonly SpriteShape[] Probes =
    {
        SpriteShape.Box("wall", 102, 46, 4, 6),
        new SpriteShape { Type = ShapeType.Circle, X = 97, Y = 54, Radius = 3 },
        new SpriteShape { Type = ShapeType.Point, X = 101, Y = 52 },
    };

    static void Main(string[] arguments)
    {
        CultureInfo.CurrentCulture = new CultureInfo("de-DE");
        TextureAtlas atlas = TextureAtlas.FromFile(new ContentManager(), arguments[0]);
        using (var runs = new BinaryReader(File.OpenRead("runs.bin")))
        using (var output = new BinaryWriter(File.Create("seen.bin")))
        {
            while (runs.BaseStream.Position < runs.BaseStream.Length)
                Play(atlas, runs, output);
        }
    }

    static void Play(TextureAtlas atlas, BinaryReader run, BinaryWriter output)
    {
        var name = new char[(int)run.ReadDouble()];
        for (int i = 0; i < name.Length; i++)
            name[i] = (char)run.ReadDouble();
        AnimatedSprite sprite = atlas.CreateAnimatedSprite(new string(name));
        sprite.Facing = (Facing)run.ReadDouble();
        sprite.Scale = new Vector2((float)run.ReadDouble(), (float)run.ReadDouble());
        sprite.Rotation = (float)run.ReadDouble();
        sprite.EventFired += fired => See(fired.Name, fired.Properties);
        for (double updates = run.ReadDouble(); updates > 0; updates--)
        {
            sprite.Update(new GameTime { ElapsedGameTime = TimeSpan.FromTicks((long)run.ReadDouble()) });
            See(sprite.FrameIndex, sprite.IsFinished ? 1 : 0, sprite.Motion.X, sprite.Motion.Y);
            SeePicture(sprite);
            SeeShapes(sprite);
            output.Write((double)Seen.Count);
            Seen.ForEach(output.Write);
            Seen.Clear();
        }
    }

    static void SeePicture(Sprite sprite)
    {
        var device = new GraphicsDevice();
        sprite.Draw(new SpriteBatch(device), Position);
        foreach (Quad quad in device.Drawn)
        {
            See(quad.Source.X, quad.Source.Y, quad.Source.Width, quad.Source.Height);
            See(quad.TopLeft.X, quad.TopLeft.Y, quad.TopRight.X, quad.TopRight.Y, quad.BottomLeft.X, quad.BottomLeft.Y);
        }
    }

    static void SeeShapes(Sprite sprite)
    {
        var shapes = new List<SpriteShape>();
        sprite.GetShapes(Position, shapes);
        foreach (SpriteShape shape in shapes)
        {
            See(shape.Name, shape.Properties);
            See((int)shape.Type, shape.Left, shape.Top, shape.Right, shape.Bottom);
            foreach (SpriteShape probe in Probes)
                See(shape.Overlaps(probe) ? 1 : 0);
        }
    }

    static void See(params double[] values) => Seen.AddRange(values);

    static void See(string name, CustomProperties properties)
    {
        foreach (char c in name)
            Seen.Add(c);
        Seen.Add(properties.GetFloat("power"));
    }
}
