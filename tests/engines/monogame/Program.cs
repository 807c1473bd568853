// Starts one of the games, which saves what it draws as shot-0.png, shot-1.png and so on.
//   manual FOLDER KEY:MILLISECONDS...   the manual's game, with an update and a shot for each step
//   outfits FOLDER SKIN,SKIN...         every region, with a shot for each outfit
//   stock FOLDER ATLAS CLIP...          the stock loader, with a shot for each frame

using System;
using System.Collections.Generic;
using System.IO;
using System.Reflection;
using Microsoft.Xna.Framework;
using Microsoft.Xna.Framework.Graphics;
using Microsoft.Xna.Framework.Input;

static class Program
{
    static void Main(string[] arguments)
    {
        var camera = new Camera(arguments[1]);
        using Game game = arguments[0] switch
        {
            "manual" => new ManualGame(camera, arguments[2..]),
            "outfits" => new OutfitGame(camera, arguments[2..]),
            _ => new StockLoaderGame(camera, arguments[2], arguments[3..]),
        };
        game.Run();
    }
}

class Camera(string folder)
{
    int _count;

    public void Shoot(GraphicsDevice device, int width, int height, Action draw)
    {
        using var target = new RenderTarget2D(device, width, height);
        device.SetRenderTarget(target);
        draw();
        device.SetRenderTarget(null);
        using Stream file = File.Create(Path.Combine(folder, $"shot-{_count++}.png"));
        target.SaveAsPng(file, width, height);
    }
}

class ManualGame(Camera camera, string[] steps) : Game1
{
    protected override void Update(GameTime gameTime)
    {
        // This is how MonoGame's own window hands over the keys that are down.
        MethodInfo setKeys = typeof(Keyboard).GetMethod("SetKeys", BindingFlags.NonPublic | BindingFlags.Static);
        foreach (string[] step in Array.ConvertAll(steps, each => each.Split(':')))
        {
            setKeys.Invoke(null, [new List<Keys> { Enum.Parse<Keys>(step[0]) }]);
            var time = new GameTime { ElapsedGameTime = TimeSpan.FromMilliseconds(int.Parse(step[1])) };
            base.Update(time);
            camera.Shoot(GraphicsDevice, 800, 480, () => Draw(time));
        }
        steps = [];
        Exit();
    }
}
