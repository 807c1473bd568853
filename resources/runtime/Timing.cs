// Which frame shows when. Nothing here depends on MonoGame.

using System;
using System.Collections.Generic;

namespace Spritepeg
{
    /// <summary>A clip's frames laid out in time, with its direction unrolled into steps.</summary>
    public sealed class ClipTiming
    {
        /// <summary>Time is counted in flicks, which divide evenly into milliseconds and the usual rates.</summary>
        public const long FlicksPerSecond = 705600000;

        private const double LongestDelay = 3600000;

        // Boundaries are counted in the clip's own ticks, so that no rate can drift.
        private readonly long _rate;
        private readonly List<int> _order = new List<int>();
        private readonly long[] _starts;
        private readonly double[] _travelX, _travelY;
        private readonly int _lapStep;
        private readonly bool _loops;

        public ClipTiming(ClipData clip)
        {
            int count = clip.Frames.Count;
            _rate = clip.TickRate > 0 ? clip.TickRate : FlicksPerSecond;
            _loops = clip.Loop;
            _lapStep = clip.LoopStart > 0 && clip.LoopStart < count ? clip.LoopStart : 0;
            for (int i = 0; i < count; i++)
                _order.Add(i);
            if (clip.Direction == PlayDirection.Reverse || clip.Direction == PlayDirection.PingPongReverse)
                _order.Reverse(_lapStep, count - _lapStep);
            if (clip.Direction == PlayDirection.PingPong || clip.Direction == PlayDirection.PingPongReverse)
            {
                // A loop leaves out the last frame of the way back, because the next lap begins with it.
                for (int i = count - 2; i >= _lapStep + (_loops ? 1 : 0); i--)
                    _order.Add(_order[i]);
            }

            _starts = new long[Steps + 1];
            _travelX = new double[Steps + 1];
            _travelY = new double[Steps + 1];
            for (int step = 0; step < Steps; step++)
            {
                FrameData frame = clip.Frames[_order[step]];
                double delay = Math.Min(frame.Delay ?? clip.Delay, LongestDelay);
                double units = clip.TickRate > 0 ? delay * clip.TickRate / 1000
                    : delay > 0 ? delay * (FlicksPerSecond / 1000) : FlicksPerSecond / 60;
                _starts[step + 1] = _starts[step] + Math.Max(1, (long)Math.Floor(units + 0.5));
                _travelX[step + 1] = _travelX[step] + frame.MoveX;
                _travelY[step + 1] = _travelY[step] + frame.MoveY;
            }
        }

        /// <summary>The flicks that one pass takes.</summary>
        public long Length => TimeOf(_starts[Steps]);

        private int Steps => _order.Count;
        private long LapUnits => _starts[Steps] - _starts[_lapStep];

        public ClipPosition At(long flicks)
        {
            if (Steps == 0)
                return new ClipPosition { Frame = -1, Entry = -1, IsFinished = !_loops };
            long units = flicks / FlicksPerSecond * _rate + flicks % FlicksPerSecond * _rate / FlicksPerSecond;
            bool finished = !_loops && units >= _starts[Steps];
            long laps = _loops && units >= _starts[Steps] ? (units - _starts[_lapStep]) / LapUnits : 0;
            int found = Array.BinarySearch(_starts, units - laps * LapUnits);
            int step = finished ? Steps - 1 : found >= 0 ? found : ~found - 1;
            long start = TimeOf(_starts[step] + laps * LapUnits), end = TimeOf(_starts[step + 1] + laps * LapUnits);
            double within = finished ? 1 : (double)(flicks - start) / (end - start);
            return new ClipPosition
            {
                Frame = _order[step],
                Entry = step + laps * (Steps - _lapStep),
                Within = within,
                IsFinished = finished,
                TravelX = Travel(_travelX, laps, step, within),
                TravelY = Travel(_travelY, laps, step, within),
            };
        }

        public int FrameOfEntry(long entry) => _order[StepOf(entry)];

        /// <summary>When this timing gets as far as another one had.</summary>
        internal long TimeAt(ClipPosition position)
        {
            if (Steps == 0 || position.Entry < 0)
                return 0;
            if (!_loops && position.Entry >= Steps)
                return Length;
            int step = StepOf(position.Entry);
            long lapsBefore = (position.Entry - step) / (Steps - _lapStep) * LapUnits;
            long start = TimeOf(_starts[step] + lapsBefore), end = TimeOf(_starts[step + 1] + lapsBefore);
            return start + (long)((end - start) * position.Within);
        }

        private int StepOf(long entry) => (int)(entry < Steps ? entry : _lapStep + (entry - _lapStep) % (Steps - _lapStep));

        private long TimeOf(long units) => units / _rate * FlicksPerSecond + (units % _rate * FlicksPerSecond + _rate - 1) / _rate;

        private double Travel(double[] sums, long laps, int step, double within) =>
            (sums[Steps] - sums[_lapStep]) * laps + sums[step] + (sums[step + 1] - sums[step]) * within;
    }

    public struct ClipPosition
    {
        /// <summary>The frame that shows, or -1 for a clip with none.</summary>
        public int Frame;

        /// <summary>How many frames were entered before this one, over all laps.</summary>
        public long Entry;

        /// <summary>How much of the frame has passed, from 0 to 1.</summary>
        public double Within;

        public bool IsFinished;

        /// <summary>Root motion since the start, along the canvas's axes.</summary>
        public double TravelX, TravelY;
    }

    /// <summary>Plays one clip. What it shows depends on the elapsed time, not on how often it is updated.</summary>
    public sealed class ClipPlayer
    {
        private const int MostEntered = 1000000;

        private long _flicks, _remainder, _firstEntered, _nextEntry;

        public ClipTiming Timing { get; private set; }
        public ClipPosition Position { get; private set; }

        /// <summary>How many frames the last Advance entered, skipped ones included.</summary>
        public int EnteredCount { get; private set; }

        /// <summary>The root motion of the last Advance, along the canvas's axes.</summary>
        public double MovedX { get; private set; }
        public double MovedY { get; private set; }

        /// <summary>Starts a clip. The next Advance enters its first frame, even if no time passes.</summary>
        public void Play(ClipTiming timing)
        {
            Timing = timing;
            Position = timing.At(0);
            _flicks = _remainder = _nextEntry = EnteredCount = 0;
        }

        /// <summary>Takes a changed timing of the same clip, and carries on from the same frame.</summary>
        public void Retime(ClipTiming timing)
        {
            Timing = timing;
            _flicks = timing.TimeAt(Position);
            Position = timing.At(_flicks);
            _nextEntry = Math.Min(_nextEntry, Position.Entry + 1);
            EnteredCount = 0;
        }

        public void Advance(TimeSpan elapsed)
        {
            ClipPosition before = Position;
            _flicks += ToFlicks(Math.Max(0, elapsed.Ticks));
            Position = Timing.At(_flicks);
            MovedX = Position.TravelX - before.TravelX;
            MovedY = Position.TravelY - before.TravelY;
            _firstEntered = Math.Max(_nextEntry, Position.Entry - MostEntered);
            _nextEntry = Position.Entry + 1;
            EnteredCount = (int)(_nextEntry - _firstEntered);
        }

        /// <summary>One of the frames that the last Advance entered, in order.</summary>
        public int Entered(int index) => Timing.FrameOfEntry(_firstEntered + index);

        private long ToFlicks(long ticks)
        {
            // A TimeSpan cannot hold 1/60 s. Taking it at its word would show some frames an update late.
            long rate = ticks > 0 ? (TimeSpan.TicksPerSecond + ticks / 2) / ticks : 0;
            if (rate > 0 && rate <= 240 && Math.Abs(ticks * rate - TimeSpan.TicksPerSecond) < rate)
                return (ClipTiming.FlicksPerSecond + rate - 1) / rate;
            // 25 ticks are 1764 flicks.
            return Math.DivRem(ticks * 1764 + _remainder, 25, out _remainder);
        }
    }
}
