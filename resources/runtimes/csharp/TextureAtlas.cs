// The tutorial's TextureAtlas, TextureRegion and Animation, over the whole of the file.

using System;
using System.Collections.Generic;
using System.IO;
using Microsoft.Xna.Framework;
using Microsoft.Xna.Framework.Content;
using Microsoft.Xna.Framework.Graphics;

namespace Spritepeg
{
    public class TextureAtlas
    {
        private readonly Dictionary<string, TextureRegion> _regions = new Dictionary<string, TextureRegion>();
        private readonly Dictionary<string, Animation> _animations = new Dictionary<string, Animation>();
        private readonly Dictionary<string, Texture2D> _sheets = new Dictionary<string, Texture2D>();
        private readonly Func<string, Texture2D> _load;

        public TextureAtlas() { }

        public TextureAtlas(Texture2D texture)
        {
            Texture = texture;
        }

        /// <param name="texture">The first page.</param>
        /// <param name="data">What AtlasReader gave.</param>
        /// <param name="load">Loads each later page now, and a skin's pages when it is first worn.</param>
        public TextureAtlas(Texture2D texture, AtlasData data, Func<string, Texture2D> load = null)
        {
            _load = load;
            Reload(texture, data);
        }

        /// <summary>The sheet. Setting it changes what the atlas's regions show, in sprites that exist too.</summary>
        public Texture2D Texture { get; set; }

        /// <summary>The way the art looks.</summary>
        public Facing Facing
        {
            get { return Data.Facing; }
            set { Data.Facing = value; }
        }

        public CustomProperties Properties => Data.Properties;
        public IEnumerable<string> RegionNames => _regions.Keys;
        public IEnumerable<string> AnimationNames => _animations.Keys;
        public List<SkinData> Skins => Data.Skins;
        internal AtlasData Data { get; } = new AtlasData();

        /// <summary>Loads an atlas file, named from the content root, and its sheet.</summary>
        public static TextureAtlas FromFile(ContentManager content, string fileName)
        {
            AtlasData data;
            using (Stream stream = TitleContainer.OpenStream(Path.Combine(content.RootDirectory, fileName)))
                data = AtlasReader.Read(stream);
            if (data.Texture == "")
                throw new InvalidDataException($"No <Texture> names the sheet of {fileName}.");
            return new TextureAtlas(content.Load<Texture2D>(data.Texture), data, content.Load<Texture2D>);
        }

        /// <summary>
        /// Takes a newly saved atlas and its first page. Its sprites carry on, with the clips and regions of the same names.
        /// Later pages, and skins that were worn, are loaded again.
        /// </summary>
        public void Reload(Texture2D texture, AtlasData data)
        {
            List<SkinData> worn = Skins.FindAll(skin => skin.Textures.Exists(_sheets.ContainsKey));
            Texture = texture;
            foreach (string name in Data.Regions.Keys)
            {
                if (!data.Regions.ContainsKey(name))
                    _regions.Remove(name);
            }
            Data.Reload(data);
            foreach (string name in new List<string>(_animations.Keys))
            {
                if (!Data.Clips.ContainsKey(name))
                    _animations.Remove(name);
            }
            _sheets.Clear();
            Load(data.LaterPages);
            foreach (SkinData skin in worn)
                Load(skin.Textures);
            foreach (RegionData region in data.Regions.Values)
            {
                if (!_regions.ContainsKey(region.Name))
                    _regions.Add(region.Name, new TextureRegion { Atlas = this });
                _regions[region.Name].Data = region;
            }
            // As in the editor, a frame whose region is unknown shows nothing and has no shapes.
            var nothing = new TextureRegion(null, 0, 0, 0, 0) { Atlas = this, IsUnknown = true };
            foreach (ClipData clip in data.Clips.Values)
            {
                if (!_animations.ContainsKey(clip.Name))
                    _animations.Add(clip.Name, new Animation { Atlas = this });
                _animations[clip.Name].Clip = clip;
                _animations[clip.Name].Frames = clip.Frames.ConvertAll(frame => frame.Shows == null ? nothing : _regions[frame.Region]);
            }
        }

        public void AddRegion(string name, int x, int y, int width, int height) =>
            _regions.Add(name, new TextureRegion(null, x, y, width, height) { Atlas = this, Data = { Name = name } });

        public TextureRegion GetRegion(string name) => Find(_regions, name, "region");

        public bool RemoveRegion(string name) => _regions.Remove(name);

        public void AddAnimation(string animationName, Animation animation)
        {
            _animations.Add(animationName, animation);
            animation.Atlas = this;
            if (animation.Name == "")
                animation.Clip.Name = animationName;
            Data.Clips[animationName] = animation.Clip;
        }

        public Animation GetAnimation(string animationName) => Find(_animations, animationName, "clip");

        public bool RemoveAnimation(string animationName) => Data.Clips.Remove(animationName) | _animations.Remove(animationName);

        /// <summary>Removes every region. As in the tutorial, the animations stay.</summary>
        public void Clear() => _regions.Clear();

        public Sprite CreateSprite(string regionName) => new Sprite(GetRegion(regionName));

        /// <summary>Takes the name of a clip or an action.</summary>
        public AnimatedSprite CreateAnimatedSprite(string animationName) => new AnimatedSprite(this, animationName);

        /// <summary>A page of a skin that has been worn, or with no skin of the base art. Null if there is none.</summary>
        public Texture2D GetPage(int page, SkinData skin = null)
        {
            if (skin == null && page == 0)
                return Texture;
            List<string> names = skin?.Textures ?? Data.LaterPages;
            int index = skin == null ? page - 1 : page;
            Texture2D sheet;
            return index < names.Count && _sheets.TryGetValue(names[index], out sheet) ? sheet : null;
        }

        internal Animation AnimationOf(ClipData clip)
        {
            Animation found;
            if (clip == null)
                return null;
            if (_animations.TryGetValue(clip.Name, out found) && found.Clip == clip)
                return found;
            // A game may have added it under another name.
            foreach (Animation each in _animations.Values)
            {
                if (each.Clip == clip)
                    return each;
            }
            return null;
        }

        internal void Load(List<string> names)
        {
            if (names == null)
                return;
            foreach (string name in names)
            {
                if (_sheets.ContainsKey(name))
                    continue;
                if (_load == null)
                    throw new InvalidOperationException("An atlas with pages or skins needs a function that loads them.");
                _sheets.Add(name, _load(name));
            }
        }

        private static T Find<T>(Dictionary<string, T> table, string name, string kind)
        {
            T found;
            if (!table.TryGetValue(name, out found))
                throw new KeyNotFoundException($"The atlas has no {kind} named \"{name}\".");
            return found;
        }
    }

    public class TextureRegion
    {
        private Texture2D _texture;

        public TextureRegion() : this(null, new RegionData()) { }

        public TextureRegion(Texture2D texture, int x, int y, int width, int height)
            : this(texture, new RegionData { X = x, Y = y, Width = width, Height = height }) { }

        public TextureRegion(Texture2D texture, RegionData data)
        {
            Texture = texture;
            Data = data;
        }

        /// <summary>The atlas's sheet, until one is set here.</summary>
        public Texture2D Texture
        {
            get { return _texture ?? Atlas?.GetPage(Data.Page); }
            set { _texture = value; }
        }

        public RegionData Data { get; internal set; }
        public string Name => Data.Name;
        public CustomProperties Properties => Data.Properties;

        /// <summary>The area as it lies on the sheet, which may be trimmed and rotated.</summary>
        public Rectangle SourceRectangle
        {
            get { return new Rectangle(Data.X, Data.Y, Data.Width, Data.Height); }
            set
            {
                Data.X = value.X;
                Data.Y = value.Y;
                Data.Width = value.Width;
                Data.Height = value.Height;
            }
        }

        /// <summary>The size of the upright, untrimmed canvas.</summary>
        public int Width => Data.CanvasWidth;
        public int Height => Data.CanvasHeight;

        public float TopTextureCoordinate => (float)Data.Y / Texture.Height;
        public float BottomTextureCoordinate => (float)(Data.Y + Data.Height) / Texture.Height;
        public float LeftTextureCoordinate => (float)Data.X / Texture.Width;
        public float RightTextureCoordinate => (float)(Data.X + Data.Width) / Texture.Width;

        internal TextureAtlas Atlas { get; set; }
        internal bool IsUnknown { get; set; }
        internal RegionData Known => IsUnknown ? null : Data;

        /// <summary>Draws with the file's origin, if it states one, at the position.</summary>
        public void Draw(SpriteBatch spriteBatch, Vector2 position, Color color) =>
            Draw(spriteBatch, position, color, 0, Vector2.One, 0, new Placement(Data, FrameData.Plain, false));

        public void Draw(SpriteBatch spriteBatch, Vector2 position, Color color, float rotation, Vector2 origin,
            float scale, SpriteEffects effects, float layerDepth) =>
            Draw(spriteBatch, position, color, rotation, origin, new Vector2(scale, scale), effects, layerDepth);

        public void Draw(SpriteBatch spriteBatch, Vector2 position, Color color, float rotation, Vector2 origin,
            Vector2 scale, SpriteEffects effects, float layerDepth) =>
            Draw(spriteBatch, position, color, rotation, scale, layerDepth, Sprite.Place(Data, FrameData.Plain, false, origin, effects));

        internal void Draw(SpriteBatch spriteBatch, Vector2 position, Color color, float rotation, Vector2 scale,
            float layerDepth, Placement placement, SkinData skin = null)
        {
            SpriteShape source, art;
            Texture2D texture = skin == null ? Texture : Atlas?.GetPage(Data.Page, skin);
            // As in the editor, a page that the atlas lacks shows nothing.
            if (!placement.GetArt(out source, out art) || (texture == null && (skin != null || Data.Page > 0)))
                return;
            var origin = new Vector2((float)-art.Left, (float)-art.Top);
            SpriteEffects flipX = SpriteEffects.FlipHorizontally, flipY = SpriteEffects.FlipVertically;
            if (Data.Rotation != 0)
            {
                // SpriteBatch flips and scales before it rotates, so for art on its side the axes change places.
                bool clockwise = Data.Rotation == 90;
                rotation += clockwise ? -MathHelper.PiOver2 : MathHelper.PiOver2;
                origin = clockwise ? new Vector2((float)art.Bottom, origin.X) : new Vector2(origin.Y, (float)art.Right);
                scale = new Vector2(scale.Y, scale.X);
                flipX = SpriteEffects.FlipVertically;
                flipY = SpriteEffects.FlipHorizontally;
            }
            SpriteEffects effects = (placement.IsFlippedX ? flipX : 0) | (placement.IsFlippedY ? flipY : 0);
            var area = new Rectangle((int)source.X, (int)source.Y, (int)source.Width, (int)source.Height);
            spriteBatch.Draw(texture, position, area, color, rotation, origin, scale, effects, layerDepth);
        }
    }

    /// <summary>A clip. Changes to its delay, loop, direction and frames show in the sprites that play it.</summary>
    public class Animation
    {
        public Animation() : this(new List<TextureRegion>(), TimeSpan.FromMilliseconds(100)) { }

        public Animation(List<TextureRegion> frames, TimeSpan delay)
        {
            Frames = frames;
            Clip = new ClipData { Delay = delay.TotalMilliseconds };
            FitFrames();
        }

        public string Name => Clip.Name;
        public CustomProperties Properties => Clip.Properties;

        /// <summary>What each frame shows. A frame's own delay, shapes and events go by its index.</summary>
        public List<TextureRegion> Frames { get; set; }

        /// <summary>How long each frame without a delay of its own shows.</summary>
        public TimeSpan Delay
        {
            get { return TimeSpan.FromTicks((long)Math.Round(Math.Min(Clip.Delay, 1e14) * TimeSpan.TicksPerMillisecond)); }
            set { Change(ref Clip.Delay, value.TotalMilliseconds); }
        }

        public bool Loop
        {
            get { return Clip.Loop; }
            set { Change(ref Clip.Loop, value); }
        }

        public PlayDirection Direction
        {
            get { return Clip.Direction; }
            set { Change(ref Clip.Direction, value); }
        }

        /// <summary>How long one pass takes.</summary>
        public TimeSpan Duration
        {
            get
            {
                FitFrames();
                return TimeSpan.FromTicks(Clip.Timing.Length * 25 / 1764);
            }
        }

        internal ClipData Clip { get; set; }
        internal TextureAtlas Atlas { get; set; }

        /// <summary>Gives the clip as many frames as the game has given Frames.</summary>
        internal void FitFrames()
        {
            int extra = Clip.Frames.Count - (Frames?.Count ?? 0);
            if (extra == 0)
                return;
            if (extra > 0)
                Clip.Frames.RemoveRange(Clip.Frames.Count - extra, extra);
            for (; extra < 0; extra++)
                Clip.Frames.Add(new FrameData());
            Clip.Timing = null;
        }

        private void Change<T>(ref T field, T value)
        {
            if (!EqualityComparer<T>.Default.Equals(field, value))
                Clip.Timing = null;
            field = value;
        }
    }
}
