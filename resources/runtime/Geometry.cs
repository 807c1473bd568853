// Where art and shapes lie. Nothing here depends on MonoGame.

using System;
using System.Collections.Generic;

namespace Spritepeg
{
    public enum ShapeType { Box, Circle, Point }

    public struct SpriteShape
    {
        /// <summary>The kinds of shape that block, can be hit, and attack.</summary>
        public const string Body = "body", Hurt = "hurt", Hit = "hit";

        // Root motion in thirds of a pixel must not turn touching into overlapping.
        private const double Tolerance = 1e-6;
        private static readonly CustomProperties NoProperties = new CustomProperties();

        public ShapeType Type;

        /// <summary>Its kind.</summary>
        public string Name;

        /// <summary>A box's top-left, or a circle's centre.</summary>
        public double X, Y;

        public double Width, Height, Radius;
        public CustomProperties Properties;

        public double Left => X - Radius;
        public double Top => Y - Radius;
        public double Right => X + Width + Radius;
        public double Bottom => Y + Height + Radius;

        public static SpriteShape Box(string name, double x, double y, double width, double height) =>
            new SpriteShape { Name = name, X = x, Y = y, Width = width, Height = height, Properties = NoProperties };

        /// <summary>Shapes that only touch do not overlap, as with MonoGame's rectangles.</summary>
        public bool Overlaps(SpriteShape other)
        {
            if (Type > other.Type)
                return other.Overlaps(this);
            if (IsEmpty || (other.IsEmpty && other.Type != ShapeType.Point))
                return false;
            if (Type == ShapeType.Circle)
                return Before(Length(other.X - X, other.Y - Y), Radius + other.Radius);
            if (other.Type == ShapeType.Circle)
                return Before(Length(Gap(Left, other.X, Right), Gap(Top, other.Y, Bottom)), other.Radius);
            if (!Before(other.Left, Right) || !Before(other.Top, Bottom))
                return false;
            if (other.Type == ShapeType.Point)
                return !Before(other.X, Left) && !Before(other.Y, Top);
            return Before(Left, other.Right) && Before(Top, other.Bottom);
        }

        /// <summary>Scales and rotates about 0, 0, and then moves. A rotated box becomes the upright box around it.</summary>
        public SpriteShape Transformed(double scaleX, double scaleY, double rotation, double x, double y)
        {
            double cos = Math.Cos(rotation), sin = Math.Sin(rotation);
            double centreX = (X + Width / 2) * scaleX, centreY = (Y + Height / 2) * scaleY;
            SpriteShape result = this;
            result.Width = Math.Abs(Width * scaleX * cos) + Math.Abs(Height * scaleY * sin);
            result.Height = Math.Abs(Width * scaleX * sin) + Math.Abs(Height * scaleY * cos);
            result.Radius = Radius * Math.Max(Math.Abs(scaleX), Math.Abs(scaleY));
            result.X = x + centreX * cos - centreY * sin - result.Width / 2;
            result.Y = y + centreX * sin + centreY * cos - result.Height / 2;
            return result;
        }

        /// <summary>Fills a list with a frame's shapes on its canvas: inherited, its own, and implied.</summary>
        public static void Collect(RegionData region, FrameData frame, List<SpriteShape> shapes)
        {
            shapes.Clear();
            foreach (SpriteShape shape in region.Shapes)
            {
                if (!frame.Without.Contains(shape.Name) && !HasKind(frame.Shapes, shape.Name))
                    shapes.Add(shape);
            }
            foreach (SpriteShape shape in frame.Shapes)
                shapes.Add(shape);
            if (!HasKind(shapes, Body) && !frame.Without.Contains(Body))
                shapes.Add(Box(Body, 0, 0, region.CanvasWidth, region.CanvasHeight));
            if (HasKind(shapes, Hurt) || frame.Without.Contains(Hurt))
                return;
            for (int i = 0, count = shapes.Count; i < count; i++)
            {
                SpriteShape hurt = shapes[i];
                hurt.Name = Hurt;
                if (shapes[i].Name == Body)
                    shapes.Add(hurt);
            }
        }

        internal static bool HasKind(List<SpriteShape> shapes, string kind)
        {
            foreach (SpriteShape shape in shapes)
            {
                if (shape.Name == kind)
                    return true;
            }
            return false;
        }

        private bool IsEmpty => Right <= Left || Bottom <= Top;

        private static bool Before(double a, double b) => a < b - Tolerance;

        private static double Length(double x, double y) => Math.Sqrt(x * x + y * y);

        private static double Gap(double low, double value, double high) => Math.Max(0, Math.Max(low - value, value - high));
    }

    /// <summary>Maps a frame's canvas to actor space: pixels from the actor's position, y down.</summary>
    public struct Placement
    {
        private readonly RegionData _region;
        private double _signX, _signY, _x, _y;

        /// <param name="region">What the frame shows.</param>
        /// <param name="frame">Its flips and offset.</param>
        /// <param name="turned">Whether the actor faces the other way from its art.</param>
        /// <param name="originX">Takes the place of the region's origin, together with originY.</param>
        /// <param name="originY">See originX.</param>
        public Placement(RegionData region, FrameData frame, bool turned, double? originX = null, double? originY = null)
        {
            _region = region;
            _signX = _signY = 1;
            _x = -(originX ?? region.OriginX);
            _y = -(originY ?? region.OriginY);
            // With no origin, a frame mirrors in place.
            bool hasOrigin = originX.HasValue || region.HasOrigin;
            double axisX = hasOrigin ? 0 : region.CanvasWidth / 2.0, axisY = hasOrigin ? 0 : region.CanvasHeight / 2.0;
            Mirror(frame.FlipX, frame.FlipY, axisX, axisY);
            _x += frame.OffsetX;
            _y += frame.OffsetY;
            Mirror(turned, false, axisX, axisY);
        }

        public bool IsFlippedX => _signX < 0;
        public bool IsFlippedY => _signY < 0;

        /// <summary>Mirrors the picture within its canvas, as SpriteEffects does.</summary>
        public void MirrorInPlace(bool x, bool y) =>
            Mirror(x, y, _x + _signX * _region.CanvasWidth / 2, _y + _signY * _region.CanvasHeight / 2);

        public SpriteShape Map(SpriteShape shape) => shape.Transformed(_signX, _signY, 0, _x, _y);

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

        private void Mirror(bool x, bool y, double axisX, double axisY)
        {
            if (x)
            {
                _signX = -_signX;
                _x = 2 * axisX - _x;
            }
            if (y)
            {
                _signY = -_signY;
                _y = 2 * axisY - _y;
            }
        }
    }
}
