// The tutorial's Sprite and AnimatedSprite, with facing, shapes, events and root motion.

using System;
using System.Collections.Generic;
using Microsoft.Xna.Framework;
using Microsoft.Xna.Framework.Graphics;

namespace Spritepeg
{
    public class Sprite
    {
        private readonly List<SpriteShape> _shapes = new List<SpriteShape>(16);
        private Vector2? _origin;
        private Facing? _facing;

        public Sprite() { }

        public Sprite(TextureRegion region)
        {
            Region = region;
        }

        public TextureRegion Region { get; set; }
        public Color Color { get; set; } = Color.White;

        /// <summary>In radians, clockwise about the origin.</summary>
        public float Rotation { get; set; }

        public Vector2 Scale { get; set; } = Vector2.One;
        public float LayerDepth { get; set; }

        /// <summary>Added to the depth for each layer in front of another. A batch that sorts by depth needs it.</summary>
        public float LayerDepthStep { get; set; }

        public Outfit Outfit { get; } = new Outfit();

        /// <summary>Mirrors the picture and its shapes in place. To turn an actor round, set Facing.</summary>
        public SpriteEffects Effects { get; set; }

        /// <summary>The region's own origin, until one is set here.</summary>
        public Vector2 Origin
        {
            get { return _origin ?? new Vector2((float)(Region?.Data.OriginX ?? 0), (float)(Region?.Data.OriginY ?? 0)); }
            set { _origin = value; }
        }

        /// <summary>The way the actor looks. Art, shapes and root motion mirror about the origin to match.</summary>
        public Facing Facing
        {
            get { return _facing ?? ArtFacing; }
            set { _facing = value; }
        }

        public float Width => (Region?.Width ?? 0) * Scale.X;
        public float Height => (Region?.Height ?? 0) * Scale.Y;

        /// <summary>What the file says of the frame that shows, such as its custom properties.</summary>
        public FrameData Frame { get; internal set; } = FrameData.Plain;

        internal virtual TextureAtlas Atlas
        {
            get
            {
                if (Region?.Atlas == null)
                    throw new InvalidOperationException("To use a name, make the sprite with its TextureAtlas.");
                return Region.Atlas;
            }
        }

        internal bool IsTurned => Facing != ArtFacing;
        private Facing ArtFacing => Region?.Atlas?.Facing ?? Facing.Right;

        public void CenterOrigin() => Origin = new Vector2(Region.Width / 2f, Region.Height / 2f);

        /// <summary>Goes back to the origins in the file.</summary>
        public void ResetOrigin() => _origin = null;

        /// <summary>Puts on a skin, in place of any of its layer. Its textures are loaded the first time that any sprite does.</summary>
        public void Wear(string skin)
        {
            SkinData found = Atlas.GetSkin(skin);
            Atlas.Load(found.Textures);
            Outfit.Wear(found, Atlas.Skins);
        }

        public void TakeOff(string skin) => Outfit.TakeOff(Atlas.GetSkin(skin));

        public void Draw(SpriteBatch spriteBatch, Vector2 position)
        {
            if (Region == null)
                return;
            Placement placement = Place(Region, Frame);
            for (int i = 0; i < Outfit.Count; i++)
                Region.Draw(spriteBatch, position, Color, Rotation, Scale, LayerDepth + i * LayerDepthStep, placement, Outfit[i]);
        }

        /// <summary>Fills a list with the shapes in world space, the implied body and hurt included.</summary>
        public void GetShapes(Vector2 position, List<SpriteShape> shapes) => GetShapes(Region, Frame, position, shapes);

        internal void GetShapes(TextureRegion region, FrameData frame, Vector2 position, List<SpriteShape> shapes)
        {
            shapes.Clear();
            if (region == null || region.IsUnknown)
                return;
            SpriteShape.Collect(region.Data, frame, shapes);
            Placement placement = Place(region, frame);
            for (int i = 0; i < shapes.Count; i++)
                shapes[i] = placement.Map(shapes[i]).Transformed(Scale.X, Scale.Y, Rotation, position.X, position.Y);
        }

        /// <summary>The first shape of a kind, such as an attachment point, in world space.</summary>
        public bool TryGetShape(string kind, Vector2 position, out SpriteShape shape)
        {
            GetShapes(position, _shapes);
            foreach (SpriteShape each in _shapes)
            {
                shape = each;
                if (each.Name == kind)
                    return true;
            }
            shape = default(SpriteShape);
            return false;
        }

        /// <summary>Whether a shape of some kind overlaps a shape in the world, such as a wall.</summary>
        public bool Overlaps(string kind, Vector2 position, SpriteShape other)
        {
            GetShapes(position, _shapes);
            foreach (SpriteShape shape in _shapes)
            {
                if (shape.Name == kind && shape.Overlaps(other))
                    return true;
            }
            return false;
        }

        /// <summary>Whether the bodies of two sprites overlap.</summary>
        public bool Overlaps(Vector2 position, Sprite other, Vector2 otherPosition)
        {
            SpriteShape own;
            return Overlaps(SpriteShape.Body, position, other, SpriteShape.Body, otherPosition, out own);
        }

        /// <summary>Finds a shape of one kind that overlaps a shape of another kind on a different sprite.</summary>
        public bool Overlaps(string kind, Vector2 position, Sprite other, string otherKind, Vector2 otherPosition, out SpriteShape own)
        {
            GetShapes(position, _shapes);
            // By index, because one sprite that is drawn in two places fills the same list again.
            for (int i = 0; i < _shapes.Count; i++)
            {
                own = _shapes[i];
                if (own.Name == kind && other.Overlaps(otherKind, otherPosition, own))
                    return true;
                if (other == this)
                    GetShapes(position, _shapes);
            }
            own = default(SpriteShape);
            return false;
        }

        private Placement Place(TextureRegion region, FrameData frame) => region.Place(frame, IsTurned, _origin, Effects);
    }

    public class AnimatedSprite : Sprite
    {
        private readonly ClipPlayer _player = new ClipPlayer();
        private readonly HitTracker _hits = new HitTracker();
        private Animation _animation;
        private int _starts, _frameIndex;
        private bool _finishRaised;

        public AnimatedSprite() { }

        public AnimatedSprite(Animation animation)
        {
            Animation = animation;
        }

        /// <summary>
        /// Raised during Update for each event of each frame entered, skipped frames included. While the handler
        /// runs, the sprite is on the event's frame, and has its shapes.
        /// </summary>
        public event Action<FrameEvent> EventFired;

        /// <summary>Raised during Update, once, when a clip that does not loop has shown its last frame in full.</summary>
        public event Action<Animation> Finished;

        /// <summary>The clip that plays. Setting another one starts it; setting the same one changes nothing.</summary>
        public Animation Animation
        {
            get { return _animation; }
            set { Play(value); }
        }

        /// <summary>The index of the frame that shows, or -1.</summary>
        public int FrameIndex => _animation == null ? -1 : _frameIndex;

        public bool IsFinished => _animation != null && _player.Position.IsFinished;

        /// <summary>The root motion of the last Update, in world space. Add it to the actor's position.</summary>
        public Vector2 Motion { get; private set; }

        internal override TextureAtlas Atlas => _animation?.Atlas ?? base.Atlas;

        /// <summary>Plays another clip of the same atlas. One that is playing carries on, unless restart is set.</summary>
        public void Play(string name, bool restart = false) => Play(Atlas.GetAnimation(name), restart);

        public void Play(Animation animation, bool restart = false)
        {
            if (animation == _animation && !restart)
                return;
            _animation = animation;
            _starts++;
            _finishRaised = false;
            _hits.EndRun();
            if (animation == null)
                return;
            _player.Play(animation.GetTiming());
            ShowFrame(_player.Position.Frame);
        }

        public void Update(GameTime gameTime) => Update(gameTime.ElapsedGameTime);

        public void Update(TimeSpan elapsed)
        {
            Motion = Vector2.Zero;
            _hits.BeginUpdate();
            if (_animation == null)
                return;
            if (_player.Timing != _animation.GetTiming())
                _player.Retime(_animation.GetTiming());
            _player.Advance(elapsed);
            ShowFrame(_player.Position.Frame);
            var moved = new SpriteShape { X = IsTurned ? -_player.MovedX : _player.MovedX, Y = _player.MovedY };
            moved = moved.Transformed(Scale.X, Scale.Y, Rotation, 0, 0);
            Motion = new Vector2((float)moved.X, (float)moved.Y);

            EnterFrames();
            bool raise = IsFinished && !_finishRaised;
            _finishRaised = IsFinished;
            if (raise)
                Finished?.Invoke(_animation);
        }

        /// <summary>
        /// Whether a hit shape lands on a target's hurt shape: true once for each unbroken run of hit frames, those that
        /// the last Update passed over included. If several runs landed, each call reports the next.
        /// </summary>
        public bool LandsHit(Vector2 position, Sprite target, Vector2 targetPosition, out SpriteShape hit) =>
            _hits.Lands(this, position, target, targetPosition, out hit);

        /// <summary>Goes through the frames that an update entered. The last is the one that shows.</summary>
        private void EnterFrames()
        {
            int start = _starts;
            for (int i = 0; i < _player.EnteredCount; i++)
            {
                ShowFrame(_player.Entered(i));
                TextureRegion region = Region;
                FrameData frame = Frame;
                bool hasHit = HasHit(region.Data, frame);
                if (!hasHit)
                    _hits.EndRun();
                for (int e = 0; e < frame.Events.Count; e++)
                {
                    EventFired?.Invoke(frame.Events[e]);
                    // A handler may start another clip, which ends this one's events.
                    if (start != _starts)
                        return;
                }
                if (hasHit && (i + 1 < _player.EnteredCount || IsFinished))
                    _hits.PassOver(region, frame);
            }
        }

        private static bool HasHit(RegionData region, FrameData frame) =>
            SpriteShape.HasKind(frame.Shapes, SpriteShape.Hit)
            || (SpriteShape.HasKind(region.Shapes, SpriteShape.Hit) && !frame.Without.Contains(SpriteShape.Hit));

        private void ShowFrame(int index)
        {
            _frameIndex = index;
            Region = index < 0 ? null : _animation.Frames[index];
            Frame = index < 0 ? FrameData.Plain : _animation.Clip.Frames[index];
        }
    }

    /// <summary>Sees to it that each run of hit frames lands once on each target, however the updates fall.</summary>
    internal sealed class HitTracker
    {
        // A long stall in a looping attack must not leave hits to report for ever after.
        private const int MostUnreported = 256;

        private struct HitFrame
        {
            public TextureRegion Region;
            public FrameData Frame;
            public long Run;
        }

        private struct Strike
        {
            public Sprite Target;
            public SpriteShape Hit;
            public long Run;
            public bool IsReported;

            /// <summary>The game asked about the target since the last update.</summary>
            public bool IsWanted;
        }

        private readonly List<HitFrame> _passed = new List<HitFrame>(16);
        private readonly List<Strike> _strikes = new List<Strike>(16);
        private readonly List<SpriteShape> _shapes = new List<SpriteShape>(16);
        private long _run;

        public void EndRun() => _run++;

        public void PassOver(TextureRegion region, FrameData frame) =>
            _passed.Add(new HitFrame { Region = region, Frame = frame, Run = _run });

        /// <summary>Keeps the strikes of the run that goes on, and those that the game is still collecting.</summary>
        public void BeginUpdate()
        {
            _passed.Clear();
            for (int i = _strikes.Count - 1; i >= 0; i--)
            {
                Strike strike = _strikes[i];
                strike.IsReported |= !strike.IsWanted;
                strike.IsWanted = false;
                _strikes[i] = strike;
                if (strike.IsReported && strike.Run != _run)
                    _strikes.RemoveAt(i);
            }
        }

        public bool Lands(Sprite attacker, Vector2 position, Sprite target, Vector2 targetPosition, out SpriteShape hit)
        {
            long lastRun = -1;
            int unreported = 0;
            foreach (Strike strike in _strikes)
            {
                if (strike.Target != target)
                    continue;
                lastRun = strike.Run;
                unreported += strike.IsReported ? 0 : 1;
            }
            var showing = new HitFrame { Region = attacker.Region, Frame = attacker.Frame, Run = _run };
            for (int i = 0; i <= _passed.Count && unreported < MostUnreported; i++)
            {
                HitFrame frame = i < _passed.Count ? _passed[i] : showing;
                if (frame.Run <= lastRun)
                    continue;
                attacker.GetShapes(frame.Region, frame.Frame, position, _shapes);
                if (!FindHit(target, targetPosition, out hit))
                    continue;
                _strikes.Add(new Strike { Target = target, Hit = hit, Run = frame.Run });
                lastRun = frame.Run;
                unreported++;
            }
            return ReportNext(target, out hit);
        }

        private bool FindHit(Sprite target, Vector2 targetPosition, out SpriteShape hit)
        {
            foreach (SpriteShape shape in _shapes)
            {
                hit = shape;
                if (shape.Name == SpriteShape.Hit && target.Overlaps(SpriteShape.Hurt, targetPosition, shape))
                    return true;
            }
            hit = default(SpriteShape);
            return false;
        }

        private bool ReportNext(Sprite target, out SpriteShape hit)
        {
            hit = default(SpriteShape);
            bool found = false;
            for (int i = 0; i < _strikes.Count; i++)
            {
                Strike strike = _strikes[i];
                if (strike.Target != target || strike.IsReported)
                    continue;
                if (!found)
                    hit = strike.Hit;
                strike.IsReported = !found;
                strike.IsWanted = found = true;
                _strikes[i] = strike;
            }
            return found;
        }
    }
}
