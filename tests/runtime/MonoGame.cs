// Stand-ins for the few MonoGame members that the runtime and the manual use, with MonoGame's signatures.

using System;
using System.Collections.Generic;
using System.IO;

namespace Microsoft.Xna.Framework
{
    public struct Vector2
    {
        public float X, Y;

        public Vector2(float x, float y)
        {
            X = x;
            Y = y;
        }

        public static Vector2 Zero => new Vector2(0, 0);
        public static Vector2 One => new Vector2(1, 1);

        public static Vector2 operator +(Vector2 a, Vector2 b) => new Vector2(a.X + b.X, a.Y + b.Y);
    }

    public struct Rectangle
    {
        public int X, Y, Width, Height;

        public Rectangle(int x, int y, int width, int height)
        {
            X = x;
            Y = y;
            Width = width;
            Height = height;
        }
    }

    public struct Color
    {
        public uint PackedValue { get; set; }

        public static Color White => new Color { PackedValue = 0xffffffff };
        public static Color CornflowerBlue => new Color { PackedValue = 0xffed9564 };
    }

    public static class MathHelper
    {
        public const float PiOver2 = (float)(Math.PI / 2);
    }

    public class GameTime
    {
        public TimeSpan ElapsedGameTime { get; set; }
    }

    public static class TitleContainer
    {
        public static Stream OpenStream(string name)
        {
            if (Path.IsPathRooted(name))
                throw new ArgumentException("The path must be relative.", nameof(name));
            return File.OpenRead(name);
        }
    }

    public class GraphicsDeviceManager
    {
        public GraphicsDeviceManager(Game game) { }
    }

    public class Game
    {
        public Content.ContentManager Content { get; } = new Content.ContentManager();
        public Graphics.GraphicsDevice GraphicsDevice { get; } = new Graphics.GraphicsDevice();

        private bool _loaded;

        public void RunOneFrame()
        {
            if (!_loaded)
                LoadContent();
            _loaded = true;
            var time = new GameTime { ElapsedGameTime = TimeSpan.FromTicks(166667) };
            Update(time);
            Draw(time);
        }

        protected virtual void LoadContent() { }
        protected virtual void Update(GameTime gameTime) { }
        protected virtual void Draw(GameTime gameTime) { }
    }
}

namespace Microsoft.Xna.Framework.Content
{
    public class ContentManager
    {
        public string RootDirectory { get; set; } = "";

        public T Load<T>(string assetName) => (T)(object)new Graphics.Texture2D { Name = assetName };
    }
}

namespace Microsoft.Xna.Framework.Input
{
    public enum Keys { Space = 32, Left = 37, Right = 39, J = 74, K = 75 }

    public struct KeyboardState
    {
        public bool IsKeyDown(Keys key) => Keyboard.Held == key;
    }

    public static class Keyboard
    {
        /// <summary>For tests only.</summary>
        public static Keys? Held;

        public static KeyboardState GetState() => new KeyboardState();
    }
}

namespace Microsoft.Xna.Framework.Graphics
{
    [Flags]
    public enum SpriteEffects { None = 0, FlipHorizontally = 1, FlipVertically = 2 }

    public class Texture2D
    {
        public string Name { get; set; }
        public int Width => 64;
        public int Height => 32;
    }

    public class SamplerState
    {
        public static readonly SamplerState PointClamp = new SamplerState();
    }

    public class GraphicsDevice
    {
        /// <summary>For tests only: what was drawn since the last Clear.</summary>
        public readonly List<Quad> Drawn = new List<Quad>(16);

        public void Clear(Color color) => Drawn.Clear();
    }

    /// <summary>For tests only: a rectangle of the sheet, and where three of its corners land.</summary>
    public struct Quad
    {
        public Texture2D Texture;
        public Rectangle Source;
        public Vector2 TopLeft, TopRight, BottomLeft;
        public Color Color;
        public float Depth;
    }

    public class SpriteBatch
    {
        private readonly GraphicsDevice _device;

        public SpriteBatch(GraphicsDevice graphicsDevice)
        {
            _device = graphicsDevice;
        }

        public void Begin(SamplerState samplerState = null) { }
        public void End() { }

        /// <summary>As in MonoGame: flip inside the rectangle, move the origin to 0, scale, rotate, and move.</summary>
        public void Draw(Texture2D texture, Vector2 position, Rectangle? sourceRectangle, Color color, float rotation,
            Vector2 origin, Vector2 scale, SpriteEffects effects, float layerDepth)
        {
            if (texture == null)
                throw new ArgumentNullException(nameof(texture));
            Rectangle source = sourceRectangle.Value;
            int left = (effects & SpriteEffects.FlipHorizontally) != 0 ? source.Width : 0;
            int top = (effects & SpriteEffects.FlipVertically) != 0 ? source.Height : 0;
            _device.Drawn.Add(new Quad
            {
                Texture = texture,
                Source = source,
                TopLeft = position + Corner(left, top, origin, scale, rotation),
                TopRight = position + Corner(source.Width - left, top, origin, scale, rotation),
                BottomLeft = position + Corner(left, source.Height - top, origin, scale, rotation),
                Color = color,
                Depth = layerDepth,
            });
        }

        private static Vector2 Corner(double x, double y, Vector2 origin, Vector2 scale, double rotation)
        {
            x = (x - origin.X) * scale.X;
            y = (y - origin.Y) * scale.Y;
            double cos = Math.Cos(rotation), sin = Math.Sin(rotation);
            return new Vector2((float)(x * cos - y * sin), (float)(x * sin + y * cos));
        }
    }
}
