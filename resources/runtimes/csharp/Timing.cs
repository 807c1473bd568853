// Which frame shows when. Nothing here depends on MonoGame.

using System;
using System.Collections.Generic;

namespace Spritepeg
{
    /// <summary>
    /// A clip's frames laid out in time, with its direction unrolled. An entry is how many frames came before one, over all laps.
    /// </summary>
    internal sealed class ClipTiming
    {
        /// <summary>Time is counted in flicks, which divide evenly into milliseconds and the usual rates.</summary>
        public const long FlicksPerSecond = 705600000;

        private const double LongestDelay = 3600000;

        // Boundaries are counted in the clip's own ticks, so that no rate can drift.
        private readonly long _rate;
        private readonly List<int> _order = new List<int>();
        private readonly long[] _starts;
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
            for (int step = 0; step < Steps; step++)
            {
                double delay = Math.Min(clip.Frames[_order[step]].Delay ?? clip.Delay, LongestDelay);
                double units = clip.TickRate > 0 ? delay * clip.TickRate / 1000
                    : delay > 0 ? delay * (FlicksPerSecond / 1000) : FlicksPerSecond / 60;
                _starts[step + 1] = _starts[step] + Math.Max(1, (long)Math.Floor(units + 0.5));
            }
        }

        /// <summary>The flicks that one pass takes.</summary>
        public long Length => TimeOf(_starts[Steps]);

        public int Steps => _order.Count;
        private long LapUnits => _starts[Steps] - _starts[_lapStep];

        public static long FlicksOf(double seconds) => seconds > 0 ? (long)Math.Floor(seconds * FlicksPerSecond + 0.5) : 0;

        /// <summary>The last one, once a clip that does not loop has ended.</summary>
        public long EntryAt(long flicks)
        {
            long units = flicks / FlicksPerSecond * _rate + flicks % FlicksPerSecond * _rate / FlicksPerSecond;
            if (Steps == 0 || (!_loops && units >= _starts[Steps]))
                return Steps - 1;
            long laps = units >= _starts[Steps] ? (units - _starts[_lapStep]) / LapUnits : 0;
            int found = Array.BinarySearch(_starts, units - laps * LapUnits);
            return (found >= 0 ? found : ~found - 1) + laps * (Steps - _lapStep);
        }

        /// <summary>An entry's frame, and when it starts and ends. A clip with no frames shows -1 for ever.</summary>
        public int FrameOf(long entry, out long start, out long end)
        {
            start = 0;
            end = long.MaxValue;
            if (Steps == 0)
                return -1;
            long laps = entry < Steps ? 0 : (entry - _lapStep) / (Steps - _lapStep);
            int step = (int)(entry - laps * (Steps - _lapStep));
            start = TimeOf(_starts[step] + laps * LapUnits);
            end = TimeOf(_starts[step + 1] + laps * LapUnits);
            return _order[step];
        }

        private long TimeOf(long units) => _rate == FlicksPerSecond ? units : (units * FlicksPerSecond + _rate - 1) / _rate;
    }
}
