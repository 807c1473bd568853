// Shapes, and whether two overlap. Nothing here depends on MonoGame.

using System;

namespace Spritepeg
{
    public enum ShapeType { Box, Circle, Point, Polygon }

    public struct SpriteShape
    {
        /// <summary>The kinds of shape that block, can be hit, and attack.</summary>
        public const string Body = "body", Hurt = "hurt", Hit = "hit";

        // Root motion in thirds of a pixel must not turn touching into overlapping.
        private const double Tolerance = 1e-6;
        private static readonly CustomProperties NoProperties = new CustomProperties();

        // A polygon shares its corners, and keeps the transform to apply to them, so that placing it makes no garbage.
        private double[] _points;
        private double _xx, _xy, _yx, _yy;

        public ShapeType Type;

        /// <summary>Its kind.</summary>
        public string Name;

        /// <summary>A box's top-left, or a circle's centre.</summary>
        public double X, Y;

        public double Width, Height, Radius;

        /// <summary>A point's, in degrees clockwise.</summary>
        public double Angle;

        public CustomProperties Properties;

        public double Left => 0 - Reach(-1, 0);
        public double Top => 0 - Reach(0, -1);
        public double Right => Reach(1, 0);
        public double Bottom => Reach(0, 1);

        /// <summary>How many corners a polygon has.</summary>
        public int CornerCount => (_points?.Length ?? 0) / 2;

        public double CornerX(int index) => X + _xx * _points[2 * index] + _yx * _points[2 * index + 1];

        public double CornerY(int index) => Y + _xy * _points[2 * index] + _yy * _points[2 * index + 1];

        /// <summary>A convex one, from x, y, x, y and so on.</summary>
        public static SpriteShape Polygon(string name, params double[] points) =>
            new SpriteShape { Type = ShapeType.Polygon, Name = name, _points = points, _xx = 1, _yy = 1, Properties = NoProperties };

        public static SpriteShape Box(string name, double x, double y, double width, double height) =>
            new SpriteShape { Name = name, X = x, Y = y, Width = width, Height = height, Properties = NoProperties };

        /// <summary>Shapes that only touch do not overlap, as with MonoGame's rectangles.</summary>
        public bool Overlaps(SpriteShape other)
        {
            if (Type > other.Type)
                return other.Overlaps(this);
            if (other.Type == ShapeType.Polygon)
            {
                return other.CornerCount > 0 && (Type == ShapeType.Point || !IsEmpty) && !IsPartedFrom(other)
                    && !(Type == ShapeType.Polygon && other.IsPartedFrom(this));
            }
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
            result._xx = _xx * scaleX * cos - _xy * scaleY * sin;
            result._xy = _xx * scaleX * sin + _xy * scaleY * cos;
            result._yx = _yx * scaleX * cos - _yy * scaleY * sin;
            result._yy = _yx * scaleX * sin + _yy * scaleY * cos;
            if (Type != ShapeType.Point)
                return result;
            double angle = (scaleX < 0 ? 180 - Angle : Angle) * (scaleY < 0 ? -1 : 1) + rotation * 180 / Math.PI;
            result.Angle = angle - 360 * Math.Ceiling((angle - 180) / 360);
            return result;
        }

        /// <summary>How far it gets along a direction of length 1.</summary>
        private double Reach(double x, double y)
        {
            if (CornerCount == 0)
                return X * x + Y * y + Math.Max(0, Width * x) + Math.Max(0, Height * y) + Radius;
            double most = double.MinValue;
            for (int i = 0; i < CornerCount; i++)
                most = Math.Max(most, CornerX(i) * x + CornerY(i) * y);
            return most;
        }

        private bool IsPartedAlong(SpriteShape other, double x, double y)
        {
            double length = Length(x, y);
            x /= length;
            y /= length;
            return length > 1e-12 && Math.Min(Reach(x, y) + other.Reach(-x, -y), Reach(-x, -y) + other.Reach(x, y)) <= Tolerance;
        }

        private bool IsPartedFrom(SpriteShape polygon)
        {
            for (int i = 0; i < polygon.CornerCount; i++)
            {
                int next = (i + 1) % polygon.CornerCount;
                double x = polygon.CornerX(i), y = polygon.CornerY(i);
                if (IsPartedAlong(polygon, polygon.CornerY(next) - y, x - polygon.CornerX(next))
                    || (Type == ShapeType.Circle && IsPartedAlong(polygon, x - X, y - Y)))
                    return true;
            }
            return Type == ShapeType.Box && (IsPartedAlong(polygon, 1, 0) || IsPartedAlong(polygon, 0, 1));
        }

        private bool IsEmpty => Right <= Left || Bottom <= Top;

        private static bool Before(double a, double b) => a < b - Tolerance;

        private static double Length(double x, double y) => Math.Sqrt(x * x + y * y);

        private static double Gap(double low, double value, double high) => Math.Max(0, Math.Max(low - value, value - high));
    }
}
