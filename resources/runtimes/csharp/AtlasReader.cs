// Reads an atlas file. Nothing here depends on MonoGame.

using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Xml;
using System.Xml.Linq;

namespace Spritepeg
{
    /// <summary>
    /// Reads a file as the editor does: a value that makes no sense counts as the default, and of two
    /// things with one name the first is used.
    /// </summary>
    public static class AtlasReader
    {
        public const int FormatVersion = 2;

        private const int Limit = 100000000;
        private static readonly string[] Directions = { "forward", "reverse", "pingpong", "pingpong_reverse" };

        /// <exception cref="XmlException">The file is not well-formed.</exception>
        /// <exception cref="InvalidDataException">It is not an atlas, or is of a later version.</exception>
        public static AtlasData Read(Stream stream)
        {
            XElement root;
            // Like the editor, this goes by the byte order mark and not by the declared encoding.
            using (var reader = XmlReader.Create(new StreamReader(stream), new XmlReaderSettings { DtdProcessing = DtdProcessing.Ignore }))
                root = XDocument.Load(reader).Root;
            if (root.Name.LocalName != "TextureAtlas")
                throw new InvalidDataException($"This is not an atlas: its root is <{root.Name.LocalName}>.");

            var values = new Attributes(root);
            string version = values.Text("formatVersion");
            if (Parse.Number(version) > FormatVersion)
                throw new InvalidDataException($"The atlas has format version {version}. Export the runtime from a later Spritepeg.");
            var atlas = new AtlasData
            {
                Texture = Children(root, "Texture").FirstOrDefault()?.Value.Trim() ?? "",
                Facing = values.Text("facing") == "left" ? Facing.Left : Facing.Right,
                ColorKey = values.Text("colorKey"),
                Properties = values.Rest,
            };
            bool isSecond = Parse.Integer(version) == 2;
            if (isSecond)
                ReadSheets(root, atlas);
            foreach (RegionData region in Section(root, "Regions", "Region").Select(each => ReadRegion(each, isSecond)))
            {
                if (region.Name != "" && !atlas.Regions.ContainsKey(region.Name))
                    atlas.Regions.Add(region.Name, region);
            }
            ILookup<string, CharacterData> characters =
                Section(root, "Characters", "Character").Where(_ => isSecond).Select(ReadCharacter).ToLookup(each => each.Name);
            List<ClipData> clips = Section(root, "Animations", "Animation").Select(each => ReadClip(each, isSecond)).ToList();
            foreach (ClipData clip in clips)
            {
                clip.Character = characters[clip.Name.Substring(0, Math.Max(0, clip.Name.LastIndexOf('/')))].FirstOrDefault();
                foreach (FrameData frame in clip.Frames)
                    atlas.Regions.TryGetValue(frame.Region, out frame.Shows);
                clip.IsFromFile = true;
                if (!atlas.Clips.ContainsKey(clip.Name))
                    atlas.Clips.Add(clip.Name, clip);
            }
            foreach (var sides in clips.Where(clip => clip.Action != null && clip.Frames.Count > 0).GroupBy(clip => clip.Action))
                atlas.Actions.Add(sides.Key, new ActionData(sides.ToList(), atlas));
            return atlas;
        }

        private static IEnumerable<XElement> Children(XElement parent, string tag) =>
            parent.Elements().Where(child => child.Name.LocalName == tag);

        private static IEnumerable<XElement> Section(XElement root, string section, string tag) =>
            Children(root, section).Take(1).SelectMany(first => Children(first, tag));

        private static void ReadSheets(XElement root, AtlasData atlas)
        {
            atlas.LaterPages.AddRange(Children(root, "Texture").Skip(1).Select(page => page.Value.Trim()));
            foreach (XElement element in Section(root, "Skins", "Skin"))
            {
                var values = new Attributes(element);
                var skin = new SkinData
                {
                    Name = values.Text("name") ?? "",
                    Layer = values.Text("layer") ?? "",
                    Z = Parse.Integer(values.Text("z")) ?? 1,
                    Properties = values.Rest,
                };
                skin.Textures.AddRange(Children(element, "Texture").Select(page => page.Value.Trim()));
                if (skin.Name != "" && atlas.Skins.All(other => other.Name != skin.Name))
                    atlas.Skins.Add(skin);
            }
        }

        private static RegionData ReadRegion(XElement element, bool isSecond)
        {
            var values = new Attributes(element);
            int rotation = values.Integer("rotation");
            double? originX = values.Number("originX"), originY = values.Number("originY");
            var region = new RegionData
            {
                Name = values.Text("name") ?? "",
                X = values.Integer("x"),
                Y = values.Integer("y"),
                Width = values.Integer("width"),
                Height = values.Integer("height"),
                Page = isSecond ? values.Integer("peg-page", 0) : 0,
                Rotation = rotation == 90 || rotation == 270 ? rotation : 0,
                SourceWidth = values.Integer("sourceWidth", 0, ushort.MaxValue),
                SourceHeight = values.Integer("sourceHeight", 0, ushort.MaxValue),
                TrimX = values.Integer("trimX"),
                TrimY = values.Integer("trimY"),
                HasOrigin = originX.HasValue || originY.HasValue,
                OriginX = originX ?? 0,
                OriginY = originY ?? 0,
                Properties = values.Rest,
            };
            ReadShapes(element, region.Shapes, isSecond);
            return region;
        }

        private static CharacterData ReadCharacter(XElement element)
        {
            var values = new Attributes(element);
            string facing = values.Text("facing");
            var character = new CharacterData
            {
                Name = values.Text("name") ?? "",
                Facing = facing == "left" ? Facing.Left : facing == "right" ? Facing.Right : (Facing?)null,
                Buffer = values.Number("buffer", 0) ?? CharacterData.UsualBuffer,
                Properties = values.Rest,
            };
            ReadShapes(element, character.Shapes, true);
            return character;
        }

        private static ClipData ReadClip(XElement element, bool isSecond)
        {
            var values = new Attributes(element);
            var clip = new ClipData
            {
                Name = values.Text("name") ?? "",
                Delay = values.Delay() ?? 0,
                Loop = Parse.Boolean(values.Text("loop")) ?? true,
                Direction = (PlayDirection)Math.Max(0, Array.IndexOf(Directions, values.Text("direction"))),
                LoopStart = values.Integer("loopStart", 0),
                TickRate = values.Integer("tickRate", 1, 240),
                Properties = values.Rest,
            };
            clip.Frames.AddRange(Children(element, "Frame").Select(each => ReadFrame(each, isSecond)));
            if (!isSecond)
                return clip;
            int heading = Headings.Names.IndexOf(values.Text("peg-heading"));
            clip.Heading = heading < 0 ? (Heading?)null : (Heading)heading;
            clip.Action = values.Name("peg-action");
            clip.Next = values.Name("peg-next");
            ReadShapes(element, clip.Shapes, true);
            return clip;
        }

        private static FrameData ReadFrame(XElement element, bool isSecond)
        {
            var values = new Attributes(element);
            var frame = new FrameData
            {
                Region = values.Text("region") ?? "",
                Delay = values.Delay(),
                FlipX = Parse.Boolean(values.Text("flipX")) ?? false,
                FlipY = Parse.Boolean(values.Text("flipY")) ?? false,
                OffsetX = values.Number("offsetX") ?? 0,
                OffsetY = values.Number("offsetY") ?? 0,
                MoveX = values.Number("moveX") ?? 0,
                MoveY = values.Number("moveY") ?? 0,
                Properties = values.Rest,
            };
            frame.Without.AddRange((values.Text("without") ?? "").Split(new char[0], StringSplitOptions.RemoveEmptyEntries));
            ReadShapes(element, frame.Shapes, isSecond);
            foreach (Attributes each in Children(element, "Event").Select(child => new Attributes(child)))
                frame.Events.Add(new FrameEvent { Name = each.Text("name") ?? "", Properties = each.Rest });
            foreach (Attributes each in Children(element, "Cancel").Where(_ => isSecond).Select(child => new Attributes(child)))
                frame.Cancels.Add(new CancelData { To = each.Text("to") ?? "", IfHit = each.Text("if") == "hit" });
            return frame;
        }

        private static void ReadShapes(XElement parent, List<SpriteShape> shapes, bool isSecond)
        {
            foreach (XElement element in parent.Elements())
            {
                ShapeType type;
                if (!Enum.TryParse(element.Name.LocalName, out type) || (type == ShapeType.Polygon && !isSecond))
                    continue;
                var values = new Attributes(element);
                if (type == ShapeType.Polygon)
                {
                    SpriteShape polygon = SpriteShape.Polygon(values.Text("name") ?? "", ReadPoints(values.Text("points") ?? ""));
                    polygon.Properties = values.Rest;
                    shapes.Add(polygon);
                    continue;
                }
                shapes.Add(new SpriteShape
                {
                    Type = type,
                    Name = values.Text("name") ?? "",
                    X = values.Number("x") ?? 0,
                    Y = values.Number("y") ?? 0,
                    Width = type == ShapeType.Box ? values.Number("width", 0) ?? 0 : 0,
                    Height = type == ShapeType.Box ? values.Number("height", 0) ?? 0 : 0,
                    Radius = type == ShapeType.Circle ? values.Number("radius", 0) ?? 0 : 0,
                    Angle = type == ShapeType.Point && isSecond ? values.Number("peg-angle") ?? 0 : 0,
                    Properties = values.Rest,
                });
            }
        }

        /// <summary>None unless they make a convex polygon, which turns one way and goes round once.</summary>
        private static double[] ReadPoints(string text)
        {
            double[] p = text.Replace(',', ' ').Split(new char[0], StringSplitOptions.RemoveEmptyEntries)
                .Select(word => Parse.Number(word) ?? double.NaN).ToArray();
            int n = p.Length;
            double least = 0, most = 0, turned = 0;
            for (int i = 0; n % 2 == 0 && n <= 32 && i < n; i += 2)
            {
                double ax = p[(i + 2) % n] - p[i], ay = p[(i + 3) % n] - p[i + 1];
                double bx = p[(i + 4) % n] - p[(i + 2) % n], by = p[(i + 5) % n] - p[(i + 3) % n];
                least = Math.Min(least, ax * by - ay * bx);
                most = Math.Max(most, ax * by - ay * bx);
                turned += Math.Atan2(Math.Abs(ax * by - ay * bx), ax * bx + ay * by);
            }
            return (least < -1e-9) != (most > 1e-9) && turned < 2.5 * Math.PI ? p : new double[0];
        }

        /// <summary>Hands out each attribute once. Those that are left are the custom properties.</summary>
        private sealed class Attributes
        {
            public readonly CustomProperties Rest = new CustomProperties();

            public Attributes(XElement element)
            {
                foreach (XAttribute attribute in element.Attributes())
                    Rest[attribute.Name.ToString()] = attribute.Value;
            }

            public string Text(string name)
            {
                string text = Rest.GetString(name);
                Rest.Remove(name);
                return text;
            }

            public string Name(string name)
            {
                string text = Text(name);
                return text == "" ? null : text;
            }

            public int Integer(string name, int least = -Limit, int most = Limit)
            {
                int? value = Parse.Integer(Text(name));
                return value >= least && value <= most ? value.Value : 0;
            }

            public double? Number(string name, double least = -Limit, double most = Limit)
            {
                double? value = Parse.Number(Text(name));
                return value >= least && value <= most ? value : null;
            }

            public double? Delay() => Number("delay", 0, 1e15);
        }
    }
}
