// Nothing here depends on MonoGame.

using System.Collections.Generic;

namespace Spritepeg
{
    /// <summary>Sees to it that each run of hit frames lands once on each target, however the updates fall.</summary>
    internal sealed class HitTracker
    {
        // A long stall in a looping attack must not leave hits to report for ever after.
        private const int MostUnreported = 256;

        private struct HitFrame
        {
            public Pose Pose;
            public long Run;
        }

        private struct Landing
        {
            public int Target;
            public SpriteShape Hit;
            public long Run;
            public bool IsReported;

            /// <summary>The game asked about the target since the last update.</summary>
            public bool IsWanted;
        }

        private readonly List<HitFrame> _passed = new List<HitFrame>();
        private readonly List<Landing> _landings = new List<Landing>();
        private readonly List<SpriteShape> _shapes = new List<SpriteShape>();

        /// <summary>The shapes of the target that Strike is to try, in the world.</summary>
        public readonly List<SpriteShape> Targets = new List<SpriteShape>();

        public void PassOver(Pose pose, long run) => _passed.Add(new HitFrame { Pose = pose, Run = run });

        public void ForgetPassed() => _passed.Clear();

        /// <summary>Keeps the landings of the run that goes on, and those that the game is still collecting.</summary>
        public void BeginUpdate(long run)
        {
            _passed.Clear();
            for (int i = _landings.Count - 1; i >= 0; i--)
            {
                Landing landing = _landings[i];
                landing.IsReported |= !landing.IsWanted;
                landing.IsWanted = false;
                _landings[i] = landing;
                if (landing.IsReported && landing.Run != run)
                    _landings.RemoveAt(i);
            }
        }

        public void GetStruck(long run, List<int> targets)
        {
            foreach (Landing landing in _landings)
            {
                if (landing.Run == run)
                    targets.Add(landing.Target);
            }
        }

        public void SetStruck(long run, List<int> targets)
        {
            _passed.Clear();
            _landings.Clear();
            foreach (int target in targets)
                _landings.Add(new Landing { Target = target, Run = run, IsReported = true });
        }

        /// <summary>Notes each run that newly lands, and returns the last of them, or -1.</summary>
        public long Strike(SpritePlayer attacker, long run, int target)
        {
            long lastRun = -1, newRun = -1;
            int unreported = 0;
            foreach (Landing landing in _landings)
            {
                if (landing.Target != target)
                    continue;
                lastRun = landing.Run;
                unreported += landing.IsReported ? 0 : 1;
            }
            for (int i = 0; i <= _passed.Count && unreported < MostUnreported; i++)
            {
                HitFrame frame = i < _passed.Count ? _passed[i] : new HitFrame { Pose = attacker.Pose, Run = run };
                if (frame.Run <= lastRun)
                    continue;
                attacker.GetShapes(frame.Pose, _shapes);
                SpriteShape hit;
                if (!FindHit(out hit))
                    continue;
                _landings.Add(new Landing { Target = target, Hit = hit, Run = frame.Run });
                lastRun = newRun = frame.Run;
                unreported++;
            }
            return newRun;
        }

        public bool ReportNext(int target, out SpriteShape hit)
        {
            hit = default(SpriteShape);
            bool found = false;
            for (int i = 0; i < _landings.Count; i++)
            {
                Landing landing = _landings[i];
                if (landing.Target != target || landing.IsReported)
                    continue;
                if (!found)
                    hit = landing.Hit;
                landing.IsReported = !found;
                landing.IsWanted = found = true;
                _landings[i] = landing;
            }
            return found;
        }

        private bool FindHit(out SpriteShape hit)
        {
            foreach (SpriteShape shape in _shapes)
            {
                hit = shape;
                for (int i = 0; shape.Name == SpriteShape.Hit && i < Targets.Count; i++)
                {
                    if (Targets[i].Name == SpriteShape.Hurt && shape.Overlaps(Targets[i]))
                        return true;
                }
            }
            hit = default(SpriteShape);
            return false;
        }
    }
}
