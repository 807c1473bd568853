// Starts one of the games, which saves what it draws as shot-0.png, shot-1.png and so on.
//   manual FOLDER KEY:MILLISECONDS...   the manual's game, with an update and a shot for each step
//   outfits FOLDER SKIN,SKIN...         every region, with a shot for each outfit
//   shots FOLDER                        the sprites of shots.txt, in one shot
//   duel FOLDER                         the manual's combo, printing each tick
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
            "shots" => new ShotsGame(camera, arguments[1]),
            "duel" => new PlayedDuel(),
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

static class Hands
{
    // This is how MonoGame's own window hands over the keys that are down.
    public static void Hold(Keys key) =>
        typeof(Keyboard).GetMethod("SetKeys", BindingFlags.NonPublic | BindingFlags.Static).Invoke(null, [new List<Keys> { key }]);
}

class PlayedDuel : Duel
{
    int _tick;

    protected override void Update(GameTime gameTime)
    {
        Console.WriteLine($"tick {++_tick}");
        Hands.Hold(_tick == 1 ? Keys.J : _tick == 14 ? Keys.K : Keys.None);
        base.Update(gameTime);
        if (_tick == 60)
            Exit();
    }
}

class ManualGame(Camera camera, string[] steps) : Game1
{
    protected override void Update(GameTime gameTime)
    {
        foreach (string[] step in Array.ConvertAll(steps, each => each.Split(':')))
        {
            Hands.Hold(Enum.Parse<Keys>(step[0]));
            var time = new GameTime { ElapsedGameTime = TimeSpan.FromMilliseconds(int.Parse(step[1])) };
            base.Update(time);
            camera.Shoot(GraphicsDevice, 800, 480, () => Draw(time));
        }
        steps = [];
        Exit();
    }
}
