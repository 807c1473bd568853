// Plays a sprite as the editor does. Nothing here depends on MonoGame.

using System;
using System.Collections.Generic;
using System.Threading;

namespace Spritepeg
{
    /// <summary>All that a player needs to carry on. Saving into the same one again makes no garbage.</summary>
    [Serializable]
    public sealed class SpriteState
    {
        public string Clip, Request;
        public bool IsAction, IsEntered, HasLanded;
        public Heading Heading;
        public Facing Side;
        public long Time, Patience, Furthest;
        public List<int> Struck = new List<int>();
        public List<string> Skins = new List<string>();
    }

    public class SpritePlayer
    {
        // It only matters for frames that last less than a microsecond.
        private const int MostSteps = 100000;
        private static readonly AtlasData NoAtlas = new AtlasData();
        private static int _lastId;

        private ClipTiming _timing;
        private Pose _pose;
        private HitTracker _hits;
        private Heading? _heading;
        private Facing? _side;
        private string _request;
        private int _revision;
        private long _time, _entry, _start, _end, _patience;
        private bool _isAction, _isEntered, _hasLanded, _hasHit;

        // The last entry of a side that was turned from.
        private long _furthest;

        // The run grows whenever a run of hit frames is broken.
        private long _run, _firstRun;

        // A hit frame that this update entered.
        private bool _isUnseen;

        public SpritePlayer(AtlasData atlas, string name) : this(new Outfit())
        {
            Use(atlas);
            Play(name);
        }

        internal SpritePlayer(Outfit outfit)
        {
            Outfit = outfit;
        }

        /// <summary>Raised during Update, while the player is on the event's frame.</summary>
        public event Action<FrameEvent> EventFired;

        /// <summary>Where the actor stands, and how large. Shapes, hits and root motion follow these.</summary>
        public double X { get; set; }
        public double Y { get; set; }
        public double Scale { get; set; } = 1;

        /// <summary>What attackers know it by.</summary>
        public int Id { get; set; } = NextId();

        /// <summary>The last update's root motion. Add it to X and Y.</summary>
        public double MovedX { get; private set; }
        public double MovedY { get; private set; }

        public AtlasData Atlas { get; private set; } = NoAtlas;
        public Outfit Outfit { get; }
        public Pose Pose => _pose;
        public ClipData Clip => _pose.Clip;

        /// <summary>The clip or action that it was started by.</summary>
        public string Playing => _isAction ? Clip.Action : Clip?.Name;

        /// <summary>The index of the frame that shows, or -1.</summary>
        public int FrameIndex { get; private set; } = -1;

        /// <summary>A clip that plays once has shown its last frame in full.</summary>
        public bool IsFinished { get; private set; }

        /// <summary>The last left or right that its heading had.</summary>
        public Facing Side => _side ?? Facing.Right;

        /// <summary>Turning keeps the time since the action began.</summary>
        public Heading Heading
        {
            get { return _heading ?? Heading.Right; }
            set { Turn(value); }
        }

        /// <summary>Starts a clip or action. One that is playing carries on, unless restart is set.</summary>
        public void Play(string name, bool restart = false)
        {
            _request = null;
            if ((restart || name != Playing) && !Begin(name))
                throw new KeyNotFoundException($"The atlas has no clip or action named \"{name}\".");
        }

        /// <summary>Starts it as soon as the current clip allows, if that is within the character's buffer.</summary>
        public void Request(string name)
        {
            if (FrameIndex < 0 || Clip.Loop || Atlas.Find(name, Heading, Side).Clip == null)
            {
                Play(name);
                return;
            }
            _request = name;
            _patience = ClipTiming.FlicksOf((Clip.Character?.Buffer ?? CharacterData.UsualBuffer) / 1000);
            if (Allows(name))
                Begin(name);
        }

        /// <summary>Jumps to a time in the clip, firing no event.</summary>
        public void Seek(double seconds)
        {
            if (Clip == null)
                return;
            _time = ClipTiming.FlicksOf(seconds);
            _hits?.ForgetPassed();
            _isUnseen = false;
            _isEntered = true;
            _furthest = -1;
            Locate();
        }

        public void Update(double seconds) => UpdateBy(ClipTiming.FlicksOf(seconds));

        /// <summary>Puts on a skin, in place of any of its layer.</summary>
        public void Wear(string skin) => Outfit.Wear(Atlas.GetSkin(skin), Atlas.Skins);

        public void TakeOff(string skin) => Outfit.TakeOff(Atlas.GetSkin(skin));

        /// <summary>Fills a list with the shapes in the world, the implied body and hurt included.</summary>
        public void GetShapes(List<SpriteShape> shapes) => GetShapes(_pose, shapes);

        /// <summary>
        /// The next hit that lands on another player's hurt shapes. A run of hit frames lands once on each target, even if the
        /// last update passed over it.
        /// </summary>
        public bool LandsHit(SpritePlayer target, out SpriteShape hit)
        {
            target.GetShapes(Hits.Targets);
            return LandsOnTargets(target.Id, out hit);
        }

        public bool LandsHit(SpriteShape target, int targetId, out SpriteShape hit)
        {
            target.Name = SpriteShape.Hurt;
            Hits.Targets.Clear();
            Hits.Targets.Add(target);
            return LandsOnTargets(targetId, out hit);
        }

        /// <summary>For a game with collisions of its own: the hit shape that shows, if any, has landed.</summary>
        public void NoteHit() => _hasLanded |= _hasHit;

        public SpriteState Save(SpriteState into = null)
        {
            SpriteState state = into ?? new SpriteState();
            state.Clip = Clip?.Name;
            state.Request = _request;
            state.IsAction = _isAction;
            state.IsEntered = _isEntered;
            state.HasLanded = _hasLanded;
            state.Heading = Heading;
            state.Side = Side;
            state.Time = _time;
            state.Patience = _patience;
            state.Furthest = _furthest;
            state.Struck.Clear();
            _hits?.GetStruck(_run, state.Struck);
            Outfit.GetNames(state.Skins);
            return state;
        }

        /// <summary>A clip that the atlas no longer has leaves the current one showing.</summary>
        public void Restore(SpriteState state)
        {
            _revision = Atlas.Revision;
            // Some serialisers make null the empty text.
            _request = state.Request == "" ? null : state.Request;
            _isEntered = state.IsEntered;
            _hasLanded = state.HasLanded;
            _heading = state.Heading;
            _side = state.Side;
            _time = state.Time;
            _patience = state.Patience;
            _furthest = state.Furthest;
            _firstRun = ++_run;
            if (_hits != null || state.Struck.Count > 0)
                Hits.SetStruck(_run, state.Struck);
            Outfit.SetNames(state.Skins, Atlas.Skins);
            string action = state.IsAction ? Atlas.Find(state.Clip, Heading, Side).Clip?.Action : null;
            if (Choose(action ?? state.Clip) || Clip != null)
                Locate();
        }

        internal static int NextId() => Interlocked.Increment(ref _lastId);

        internal HitTracker Hits => _hits ?? (_hits = new HitTracker());

        internal virtual RegionData RegionOf(int frame) => Clip.Frames[frame].Shows;

        internal virtual void GetShapes(Pose pose, List<SpriteShape> shapes)
        {
            pose.GetShapes(shapes);
            for (int i = 0; i < shapes.Count; i++)
                shapes[i] = shapes[i].Transformed(Scale, Scale, 0, X, Y);
        }

        internal void Use(AtlasData atlas)
        {
            Atlas = atlas ?? NoAtlas;
            _revision = Atlas.Revision;
        }

        /// <summary>Starts a clip that need not be in the atlas, or with null stops.</summary>
        internal void Begin(ClipData clip)
        {
            if (clip != null)
                Face(Atlas.FacingOf(clip));
            _pose = new Pose { Clip = clip, IsMirrored = clip != null && Atlas.Mirrors(clip, Side) };
            _isAction = false;
            Rewind();
        }

        internal void UpdateBy(long left)
        {
            MovedX = MovedY = 0;
            if (Clip == null)
                return;
            if (_revision != Atlas.Revision)
                Restore(Save());
            if (_timing != Clip.Timing)
                Retime();
            _hits?.BeginUpdate(_run);
            for (int steps = 0; steps < MostSteps && Clip != null; steps++)
            {
                if (!_isEntered)
                    Enter();
                else if ((_request != null || IsFinished) && BeginWhatWaits())
                    continue;
                else if (left > 0)
                    left -= Advance(left);
                else
                    break;
            }
            _isUnseen = false;
        }

        internal bool LandsOnTargets(int targetId, out SpriteShape hit)
        {
            _hasLanded |= Hits.Strike(this, _run, targetId) >= _firstRun;
            return Hits.ReportNext(targetId, out hit);
        }

        private void Face(Facing first)
        {
            _side = _side ?? first;
            _heading = _heading ?? (first == Facing.Left ? Heading.Left : Heading.Right);
        }

        private void Turn(Heading heading)
        {
            _heading = heading;
            _side = Headings.SideOf(heading) ?? _side;
            ClipData before = Clip;
            long furthest = _isEntered ? Math.Max(_furthest, _entry) : -1;
            if (!_isAction)
                _pose.IsMirrored = before != null && Atlas.Mirrors(before, Side);
            if (!_isAction || !Choose(Playing) || Clip == before)
                return;
            Locate();
            // Where the sides differ in timing, frames may come again. Only a loop's should count again.
            _furthest = Clip.Loop ? -1 : furthest;
            if (_entry > furthest && !_hasHit)
                _run++;
        }

        private bool Choose(string name)
        {
            Offer offer = Atlas.Find(name, Heading, Side);
            if (offer.Clip == null)
                return false;
            _pose.Clip = offer.Clip;
            _pose.IsMirrored = offer.IsMirrored;
            _isAction = offer.Clip.Action == name && offer.Clip.Name != name;
            return true;
        }

        private bool Begin(string name)
        {
            if (_side == null && Atlas.FirstOf(name) != null)
                Face(Atlas.FacingOf(Atlas.FirstOf(name)));
            if (!Choose(name))
                return false;
            Rewind();
            return true;
        }

        private void Rewind()
        {
            _request = null;
            _hasLanded = _isUnseen = _isEntered = _hasHit = IsFinished = false;
            _furthest = FrameIndex = -1;
            _firstRun = ++_run;
            _time = 0;
            if (Clip != null)
                Locate();
        }

        private bool BeginWhatWaits() =>
            FrameIndex >= 0 && ((_request != null && Allows(_request) && Begin(_request)) || (IsFinished && Begin(Clip.Next)));

        private bool Allows(string name)
        {
            if (IsFinished || Clip.Loop)
                return true;
            ClipData wanted = Atlas.Find(name, Heading, Side).Clip;
            foreach (CancelData cancel in _pose.Frame.Cancels)
            {
                if ((_hasLanded || !cancel.IfHit) && (cancel.To == "*" || cancel.To == wanted?.Name || cancel.To == wanted?.Action))
                    return true;
            }
            return false;
        }

        private void Show(long entry)
        {
            _entry = entry;
            FrameIndex = _timing.FrameOf(entry, out _start, out _end);
            _pose.Frame = FrameIndex < 0 ? FrameData.Plain : Clip.Frames[FrameIndex];
            _pose.Region = FrameIndex < 0 ? null : RegionOf(FrameIndex);
            _hasHit = _pose.HasHit;
        }

        /// <summary>Shows the frame of the current time.</summary>
        private void Locate()
        {
            _timing = Clip.Timing;
            IsFinished = !Clip.Loop && _time >= _timing.Length;
            Show(_timing.EntryAt(_time));
        }

        /// <summary>Takes a timing that the game has changed, and carries on from the same frame.</summary>
        private void Retime()
        {
            double within = IsFinished ? 1 : FrameIndex < 0 ? 0 : (double)(_time - _start) / (_end - _start);
            _isEntered &= FrameIndex >= 0;
            _timing = Clip.Timing;
            if (!Clip.Loop && _entry >= _timing.Steps)
                _time = _timing.Length;
            else
                _time = _timing.FrameOf(Math.Max(0, _entry), out _start, out _end) < 0 ? 0 : _start + (long)((_end - _start) * within);
            Locate();
        }

        private void Enter()
        {
            _isEntered = true;
            _isUnseen = _hasHit;
            if (_entry <= _furthest)
                return;
            if (!_hasHit)
                _run++;
            List<FrameEvent> events = _pose.Frame.Events;
            // A handler may start another clip, which ends this one's events.
            for (long i = 0, firstRun = _firstRun; i < events.Count && firstRun == _firstRun; i++)
                EventFired?.Invoke(events[(int)i]);
        }

        /// <summary>Goes at most to the end of the frame, and returns how far.</summary>
        private long Advance(long left)
        {
            long span = IsFinished ? left : Math.Min(left, _end - _time);
            _time += span;
            _patience -= span;
            if (_patience < 0)
                _request = null;
            if (IsFinished)
                return span;
            double part = (double)span / (_end - _start) * Scale;
            MovedX += _pose.Frame.MoveX * (_pose.IsMirrored ? -part : part);
            MovedY += _pose.Frame.MoveY * part;
            if (_time < _end)
                return span;
            if (_isUnseen)
                Hits.PassOver(_pose, _run);
            _isUnseen = false;
            _isEntered = IsFinished = !Clip.Loop && _entry == _timing.Steps - 1;
            if (!IsFinished)
                Show(_entry + 1);
            return span;
        }
    }
}
