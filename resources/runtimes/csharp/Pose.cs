// Where a frame's art and shapes lie. Nothing here depends on MonoGame.

using System;
using System.Collections.Generic;

namespace Spritepeg
{
    /// <summary>What a sprite shows at one moment.</summary>
    public struct Pose
    {
        private const int Levels = 4;

        /// <summary>Null for a still sprite.</summary>
        public ClipData Clip;

        /// <summary>Null if the frame shows nothing.</summary>
        public RegionData Region;

        public FrameData Frame;
        public bool IsMirrored;

        public Placement Placement => new Placement(Region, Frame, IsMirrored);

        internal bool HasHit => Region != null && LevelOf(SpriteShape.Hit) >= 0;

        /// <summary>Fills a list with its shapes in actor space: inherited, its own, and implied.</summary>
        public void GetShapes(List<SpriteShape> shapes)
        {
            shapes.Clear();
            if (Region != null)
                GetShapes(shapes, Placement);
        }

        internal void GetShapes(List<SpriteShape> shapes, Placement placement)
        {
            for (int level = Levels - 1; level >= 0; level--)
            {
                List<SpriteShape> stated = ShapesAt(level);
                for (int i = 0; i < stated?.Count; i++)
                {
                    if (LevelOf(stated[i].Name) == level)
                        shapes.Add(level < 2 ? placement.Map(stated[i]) : placement.MapShared(stated[i]));
                }
            }
            if (Implies(SpriteShape.Body))
                shapes.Add(placement.Map(SpriteShape.Box(SpriteShape.Body, 0, 0, Region.CanvasWidth, Region.CanvasHeight)));
            for (int i = 0, count = Implies(SpriteShape.Hurt) ? shapes.Count : 0; i < count; i++)
            {
                SpriteShape hurt = shapes[i];
                hurt.Name = SpriteShape.Hurt;
                if (shapes[i].Name == SpriteShape.Body)
                    shapes.Add(hurt);
            }
        }

        private List<SpriteShape> ShapesAt(int level) =>
            level == 0 ? Frame.Shapes : level == 1 ? Region.Shapes : level == 2 ? Clip?.Shapes : Clip?.Character?.Shapes;

        private bool Implies(string kind) => LevelOf(kind) < 0 && !Frame.Without.Contains(kind);

        /// <summary>The nearest level that has a kind, or -1.</summary>
        private int LevelOf(string kind)
        {
            for (int level = 0; level < Levels; level++)
            {
                List<SpriteShape> stated = ShapesAt(level);
                for (int i = 0; i < stated?.Count; i++)
                {
                    if (stated[i].Name == kind)
                        return level == 0 || !Frame.Without.Contains(kind) ? level : -1;
                }
            }
            return -1;
        }
    }

    /// <summary>Maps a frame's canvas to actor space: pixels from the actor's position, y down.</summary>
    public struct Placement
    {
        private readonly RegionData _region;
        private Mirroring _own, _shared;

        /// <param name="region">What the frame shows.</param>
        /// <param name="frame">Its flips and offset.</param>
        /// <param name="turned">Whether the actor faces the other way from its art.</param>
        /// <param name="originX">Takes the place of the region's origin, together with originY.</param>
        /// <param name="originY">See originX.</param>
        public Placement(RegionData region, FrameData frame, bool turned, double? originX = null, double? originY = null)
        {
            _region = region;
            _own = _shared = new Mirroring { SignX = 1, SignY = 1 };
            _own.X = -(originX ?? region.OriginX);
            _own.Y = -(originY ?? region.OriginY);
            // With no origin, a frame mirrors in place.
            bool hasOrigin = originX.HasValue || region.HasOrigin;
            double axisX = hasOrigin ? 0 : region.CanvasWidth / 2.0, axisY = hasOrigin ? 0 : region.CanvasHeight / 2.0;
            _own.Mirror(frame.FlipX, frame.FlipY, axisX, axisY);
            _own.X += frame.OffsetX;
            _own.Y += frame.OffsetY;
            _own.Mirror(turned, false, axisX, axisY);
            _shared.Mirror(turned, false, axisX, axisY);
        }

        public bool IsFlippedX => _own.SignX < 0;
        public bool IsFlippedY => _own.SignY < 0;

        /// <summary>Mirrors the picture within its canvas, as SpriteEffects does.</summary>
        public void MirrorInPlace(bool x, bool y)
        {
            double axisX = _own.X + _own.SignX * _region.CanvasWidth / 2, axisY = _own.Y + _own.SignY * _region.CanvasHeight / 2;
            _own.Mirror(x, y, axisX, axisY);
            _shared.Mirror(x, y, axisX, axisY);
        }

        public SpriteShape Map(SpriteShape shape) => _own.Map(shape);

        /// <summary>For a clip's or a character's shape, which is measured from the actor's position.</summary>
        public SpriteShape MapShared(SpriteShape shape) => _shared.Map(shape);

        /// <summary>The art, less what overhangs the canvas: on the sheet, and in actor space. False if there is none.</summary>
        public bool GetArt(out SpriteShape onSheet, out SpriteShape placed)
        {
            RegionData r = _region;
            int left = Math.Max(0, -r.TrimX), right = Math.Max(0, r.TrimX + r.ArtWidth - r.CanvasWidth);
            int top = Math.Max(0, -r.TrimY), bottom = Math.Max(0, r.TrimY + r.ArtHeight - r.CanvasHeight);
            int width = r.ArtWidth - left - right, height = r.ArtHeight - top - bottom;
            onSheet = r.Rotation == 90 ? SpriteShape.Box(r.Name, r.X + bottom, r.Y + left, height, width)
                : r.Rotation == 270 ? SpriteShape.Box(r.Name, r.X + top, r.Y + right, height, width)
                : SpriteShape.Box(r.Name, r.X + left, r.Y + top, width, height);
            placed = Map(SpriteShape.Box(r.Name, r.TrimX + left, r.TrimY + top, width, height));
            return width > 0 && height > 0;
        }

        private struct Mirroring
        {
            public double SignX, SignY, X, Y;

            public SpriteShape Map(SpriteShape shape) => shape.Transformed(SignX, SignY, 0, X, Y);

            public void Mirror(bool x, bool y, double axisX, double axisY)
            {
                SignX = x ? -SignX : SignX;
                SignY = y ? -SignY : SignY;
                X = x ? 2 * axisX - X : X;
                Y = y ? 2 * axisY - Y : Y;
            }
        }
    }
}
