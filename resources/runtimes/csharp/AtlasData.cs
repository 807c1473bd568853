// What an atlas file holds. Nothing here depends on MonoGame.

using System;
using System.Collections.Generic;
using System.Globalization;

namespace Spritepeg
{
    public enum Facing { Right, Left }

    public enum PlayDirection { Forward, Reverse, PingPong, PingPongReverse }

    /// <summary>The attributes of an element that are not part of the format.</summary>
    public sealed class CustomProperties : Dictionary<string, string>
    {
        public string GetString(string name, string fallback = null)
        {
            string text;
            return TryGetValue(name, out text) ? text : fallback;
        }

        public int GetInt(string name, int fallback = 0) => Parse.Integer(GetString(name)) ?? fallback;

        public float GetFloat(string name, float fallback = 0) => (float)(Parse.Number(GetString(name)) ?? fallback);

        public bool GetBool(string name, bool fallback = false) => Parse.Boolean(GetString(name)) ?? fallback;
    }

    public sealed class FrameEvent
    {
        public string Name = "";
        public CustomProperties Properties = new CustomProperties();
    }

    public sealed class RegionData
    {
        public string Name = "";

        /// <summary>The area as it lies on the sheet.</summary>
        public int X, Y, Width, Height;

        /// <summary>The sheet that it lies on, from 0.</summary>
        public int Page;

        /// <summary>The art lies turned clockwise by 0, 90 or 270 degrees.</summary>
        public int Rotation;

        /// <summary>The untrimmed canvas (0 if not trimmed), and where the upright art sits on it.</summary>
        public int SourceWidth, SourceHeight, TrimX, TrimY;

        public bool HasOrigin;
        public double OriginX, OriginY;
        public readonly List<SpriteShape> Shapes = new List<SpriteShape>();
        public CustomProperties Properties = new CustomProperties();

        public int ArtWidth => Rotation == 0 ? Width : Height;
        public int ArtHeight => Rotation == 0 ? Height : Width;
        public int CanvasWidth => SourceWidth > 0 ? SourceWidth : Math.Max(0, ArtWidth);
        public int CanvasHeight => SourceHeight > 0 ? SourceHeight : Math.Max(0, ArtHeight);
    }

    /// <summary>Lets a request for a clip, an action or "*" cut its frame's clip short.</summary>
    public sealed class CancelData
    {
        public string To = "";
        public bool IfHit;
    }

    public sealed class FrameData
    {
        /// <summary>A frame that states nothing, as a still sprite shows.</summary>
        internal static readonly FrameData Plain = new FrameData();

        public string Region = "";

        /// <summary>That region, or null if the atlas lacks it.</summary>
        public RegionData Shows;

        /// <summary>Milliseconds, or null for the clip's delay.</summary>
        public double? Delay;

        public bool FlipX, FlipY;

        /// <summary>Kinds of shape that the frame neither inherits nor implies.</summary>
        public readonly List<string> Without = new List<string>();

        public double OffsetX, OffsetY, MoveX, MoveY;
        public readonly List<SpriteShape> Shapes = new List<SpriteShape>();
        public readonly List<FrameEvent> Events = new List<FrameEvent>();
        public readonly List<CancelData> Cancels = new List<CancelData>();
        public CustomProperties Properties = new CustomProperties();
    }

    public sealed class CharacterData
    {
        public const double UsualBuffer = 100;

        public string Name = "";
        public Facing? Facing;

        /// <summary>How many milliseconds a request waits.</summary>
        public double Buffer = UsualBuffer;

        public readonly List<SpriteShape> Shapes = new List<SpriteShape>();
        public CustomProperties Properties = new CustomProperties();
    }

    public sealed class ClipData
    {
        private ClipTiming _timing;

        internal bool IsFromFile;

        public string Name = "";

        /// <summary>Milliseconds, for each frame without its own.</summary>
        public double Delay;

        public bool Loop = true;
        public PlayDirection Direction;
        public int LoopStart;

        /// <summary>Ticks a second, or 0 for a clip that is timed in milliseconds.</summary>
        public int TickRate;

        /// <summary>The action that it is a side of, and the clip or action that follows it. Each may be null.</summary>
        public string Action, Next;

        public Heading? Heading;
        public CharacterData Character;
        public readonly List<SpriteShape> Shapes = new List<SpriteShape>();
        public readonly List<FrameData> Frames = new List<FrameData>();
        public CustomProperties Properties = new CustomProperties();

        /// <summary>Set it to null after a change.</summary>
        internal ClipTiming Timing
        {
            get { return _timing ?? (_timing = new ClipTiming(this)); }
            set { _timing = value; }
        }
    }

    /// <summary>Another set of pages with the same layout.</summary>
    public sealed class SkinData
    {
        public string Name = "";

        /// <summary>Empty for a skin that replaces the base art.</summary>
        public string Layer = "";

        /// <summary>Where a layer is drawn. The base art is at 0.</summary>
        public int Z = 1;

        public List<string> Textures = new List<string>();
        public CustomProperties Properties = new CustomProperties();

        /// <summary>In place, since outfits hold it.</summary>
        internal SkinData Become(SkinData newer)
        {
            Textures = newer.Textures;
            Properties = newer.Properties;
            Z = newer.Z;
            return Layer == newer.Layer ? this : newer;
        }
    }

    public sealed class AtlasData
    {
        /// <summary>The sheet's content asset name.</summary>
        public string Texture = "";

        /// <summary>Those of the pages after the first.</summary>
        public List<string> LaterPages = new List<string>();

        public List<SkinData> Skins = new List<SkinData>();

        /// <summary>The way the art looks.</summary>
        public Facing Facing;

        /// <summary>As #rrggbb, or null. The content pipeline applies it.</summary>
        public string ColorKey;

        public Dictionary<string, RegionData> Regions = new Dictionary<string, RegionData>();
        public readonly Dictionary<string, ClipData> Clips = new Dictionary<string, ClipData>();
        public CustomProperties Properties = new CustomProperties();

        internal Dictionary<string, ActionData> Actions = new Dictionary<string, ActionData>();
        internal int Revision;

        /// <summary>Takes a newly saved atlas, with which this one's players carry on.</summary>
        public void Reload(AtlasData newer)
        {
            Skins = newer.Skins.ConvertAll(skin => FindSkin(skin.Name)?.Become(skin) ?? skin);
            Texture = newer.Texture;
            Facing = newer.Facing;
            ColorKey = newer.ColorKey;
            Properties = newer.Properties;
            LaterPages = newer.LaterPages;
            Regions = newer.Regions;
            Actions = newer.Actions;
            // Clips that a game has added stay.
            foreach (ClipData clip in new List<ClipData>(Clips.Values))
            {
                if (clip.IsFromFile && !newer.Clips.ContainsKey(clip.Name))
                    Clips.Remove(clip.Name);
            }
            foreach (KeyValuePair<string, ClipData> clip in newer.Clips)
                Clips[clip.Key] = clip.Value;
            Revision++;
        }

        public SkinData GetSkin(string name)
        {
            SkinData skin = FindSkin(name);
            if (skin == null)
                throw new KeyNotFoundException($"The atlas has no skin named \"{name}\".");
            return skin;
        }

        internal SkinData FindSkin(string name)
        {
            foreach (SkinData skin in Skins)
            {
                if (skin.Name == name)
                    return skin;
            }
            return null;
        }

        internal Facing FacingOf(ClipData clip) => clip.Character?.Facing ?? Facing;

        internal bool Mirrors(ClipData clip, Facing side) => clip.Heading == null && side != FacingOf(clip);

        /// <summary>The clip of that name, or the action's first.</summary>
        internal ClipData FirstOf(string name)
        {
            ClipData clip;
            ActionData action;
            return Clips.TryGetValue(name, out clip) ? clip : Actions.TryGetValue(name, out action) ? action.First : null;
        }

        /// <summary>A clip or, failing that, an action. No clip if it is neither.</summary>
        internal Offer Find(string name, Heading heading, Facing side)
        {
            ClipData clip;
            ActionData action;
            if (name != null && Clips.TryGetValue(name, out clip))
                return new Offer { Clip = clip, IsMirrored = Mirrors(clip, side) };
            return name != null && Actions.TryGetValue(name, out action) ? action.OfferFor(heading, side) : new Offer();
        }
    }

    /// <summary>Reads values the same way in every locale. Each gives null for text that makes no sense.</summary>
    internal static class Parse
    {
        public static int? Integer(string text)
        {
            int value;
            return int.TryParse(text, NumberStyles.Integer, CultureInfo.InvariantCulture, out value) ? value : (int?)null;
        }

        public static double? Number(string text)
        {
            double value;
            return double.TryParse(text, NumberStyles.Float, CultureInfo.InvariantCulture, out value) ? value : (double?)null;
        }

        public static bool? Boolean(string text)
        {
            bool value;
            if (bool.TryParse(text, out value))
                return value;
            text = text?.Trim();
            return text == "1" || text == "0" ? text == "1" : (bool?)null;
        }
    }
}
