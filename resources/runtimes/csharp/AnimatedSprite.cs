// The tutorial's AnimatedSprite, with events, root motion, hits, headings and moves.

using System;
using System.Collections.Generic;
using Microsoft.Xna.Framework;

namespace Spritepeg
{
    public class AnimatedSprite : Sprite
    {
        private readonly Player _player;
        private Animation _animation;
        private Vector2 _position;
        private long _ticks, _flicks, _remainder;
        private bool _finishRaised;

        public AnimatedSprite()
        {
            _player = new Player(this);
        }

        public AnimatedSprite(Animation animation) : this()
        {
            Animation = animation;
        }

        internal AnimatedSprite(TextureAtlas atlas, string name) : this(atlas.AnimationOf(atlas.Data.FirstOf(name)) ?? atlas.GetAnimation(name))
        {
            if (atlas.Data.Actions.ContainsKey(name))
                Play(name);
        }

        /// <summary>
        /// Raised during Update for each event of each frame entered, skipped frames included. While the handler
        /// runs, the sprite is on the event's frame, and has its shapes.
        /// </summary>
        public event Action<FrameEvent> EventFired
        {
            add { _player.EventFired += value; }
            remove { _player.EventFired -= value; }
        }

        /// <summary>Raised during Update, once, when a clip that plays once has ended and nothing follows it.</summary>
        public event Action<Animation> Finished;

        /// <summary>The clip that plays. Setting another one starts it; setting the same one changes nothing.</summary>
        public Animation Animation
        {
            get { return _animation; }
            set { Play(value); }
        }

        /// <summary>The clip or action that it was started by.</summary>
        public string Playing => _player.Playing;

        /// <summary>The index of the frame that shows, or -1.</summary>
        public int FrameIndex => _player.FrameIndex;

        public bool IsFinished => _player.IsFinished;

        /// <summary>The root motion of the last Update, in world space. Add it to the actor's position.</summary>
        public Vector2 Motion { get; private set; }

        /// <summary>An action shows its nearest side. Turning keeps the time since it began.</summary>
        public Heading Heading
        {
            get { return _player.Heading; }
            set { _player.Heading = value; }
        }

        public override Facing Facing
        {
            get { return _player.Side; }
            set { Heading = value == Facing.Left ? Heading.Left : Heading.Right; }
        }

        internal override TextureAtlas Atlas => _animation?.Atlas ?? base.Atlas;
        internal override ClipData Clip => _player.Clip;
        internal override bool IsTurned => Clip == null ? Facing != ArtFacing : _player.Pose.IsMirrored;

        /// <summary>Plays another clip or action of the same atlas. One that is playing carries on, unless restart is set.</summary>
        public void Play(string name, bool restart = false)
        {
            UseAtlas(name);
            _player.Play(name, restart);
            Follow();
        }

        public void Play(Animation animation, bool restart = false)
        {
            if (animation == _animation && !restart)
                return;
            _animation = animation;
            animation?.FitFrames();
            _player.Use((animation?.Atlas ?? (animation?.Frames?.Count > 0 ? animation.Frames[0].Atlas : null))?.Data);
            _player.Begin(animation?.Clip);
            Follow();
        }

        /// <summary>Starts it as soon as the current clip allows, if that is within the character's buffer.</summary>
        public void Request(string name)
        {
            UseAtlas(name);
            _player.Request(name);
            Follow();
        }

        /// <summary>Jumps to a time in the clip, firing no event.</summary>
        public void Seek(TimeSpan time)
        {
            _player.Seek((double)time.Ticks / TimeSpan.TicksPerSecond);
            Follow();
        }

        /// <summary>All that it needs to carry on, for rollback or a saved game. Pass an old one to make no garbage.</summary>
        public SpriteState Save(SpriteState into = null) => _player.Save(into);

        public void Restore(SpriteState state)
        {
            foreach (string skin in state.Skins)
                Atlas.Load(Atlas.Data.FindSkin(skin)?.Textures);
            _player.Restore(state);
            _remainder = 0;
            _finishRaised = IsFinished;
        }

        public void Update(GameTime gameTime) => Update(gameTime.ElapsedGameTime);

        public void Update(TimeSpan elapsed)
        {
            _animation?.FitFrames();
            _player.UpdateBy(ToFlicks(Math.Max(0, elapsed.Ticks)));
            Motion = Vector2.Zero;
            if (_player.MovedX != 0 || _player.MovedY != 0)
            {
                SpriteShape moved = new SpriteShape { X = _player.MovedX, Y = _player.MovedY }.Transformed(Scale.X, Scale.Y, Rotation, 0, 0);
                Motion = new Vector2((float)moved.X, (float)moved.Y);
            }
            if (!IsFinished || _finishRaised)
                return;
            _finishRaised = true;
            Finished?.Invoke(_animation);
        }

        /// <summary>
        /// Whether a hit shape lands on a target's hurt shape: true once for each unbroken run of hit frames, those that
        /// the last Update passed over included. If several runs landed, each call reports the next.
        /// </summary>
        public bool LandsHit(Vector2 position, Sprite target, Vector2 targetPosition, out SpriteShape hit)
        {
            _position = position;
            target.GetShapes(targetPosition, _player.Hits.Targets);
            return _player.LandsOnTargets(target.Id, out hit);
        }

        /// <summary>For a game with collisions of its own: the hit shape that shows, if any, has landed.</summary>
        public void NoteHit() => _player.NoteHit();

        private void UseAtlas(string name)
        {
            Atlas.AnimationOf(Atlas.Data.FirstOf(name))?.FitFrames();
            if (_player.Atlas != Atlas.Data)
                _player.Use(Atlas.Data);
        }

        /// <summary>Takes the player's clip and frame.</summary>
        private void Follow()
        {
            if (Clip != _animation?.Clip)
                _animation = Atlas.AnimationOf(Clip) ?? _animation;
            _finishRaised &= IsFinished;
            if (Clip == null)
                return;
            bool shows = FrameIndex >= 0 && FrameIndex < _animation.Frames.Count;
            Region = shows ? _animation.Frames[FrameIndex] : null;
            Frame = shows ? Clip.Frames[FrameIndex] : FrameData.Plain;
        }

        private long ToFlicks(long ticks)
        {
            if (ticks != _ticks)
            {
                // A TimeSpan cannot hold 1/60 s. Taking it at its word would show some frames an update late.
                long rate = ticks > 0 ? (TimeSpan.TicksPerSecond + ticks / 2) / ticks : 0;
                bool isRate = rate > 0 && rate <= 240 && Math.Abs(ticks * rate - TimeSpan.TicksPerSecond) < rate;
                _ticks = ticks;
                _flicks = isRate ? (ClipTiming.FlicksPerSecond + rate - 1) / rate : 0;
            }
            // 25 ticks are 1764 flicks.
            return _flicks > 0 ? _flicks : Math.DivRem(ticks * 1764 + _remainder, 25, out _remainder);
        }

        /// <summary>Takes regions from the Animation, which a game may change, and places shapes as the sprite is drawn.</summary>
        private sealed class Player : SpritePlayer
        {
            private readonly AnimatedSprite _sprite;

            public Player(AnimatedSprite sprite) : base(sprite.Outfit)
            {
                _sprite = sprite;
            }

            internal override RegionData RegionOf(int frame)
            {
                _sprite.Follow();
                return _sprite.Region?.Known;
            }

            internal override void GetShapes(Pose pose, List<SpriteShape> shapes) => _sprite.GetShapes(pose, _sprite._position, shapes);
        }
    }
}
