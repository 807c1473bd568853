// Plays the game in docs/monogame.md: walks into the rival, and punches once.

using System;
using Microsoft.Xna.Framework.Input;

static class ManualPlayer
{
    static void Main()
    {
        var game = new Game1();
        var drawn = game.GraphicsDevice.Drawn;
        Hold(game, Keys.Right, 600);
        // The rival is mirrored, so its art's top-right corner is on the left.
        Console.WriteLine($"stopped {Math.Floor(drawn[0].TopRight.X - drawn[1].TopLeft.X) / 4} px from the rival");
        Hold(game, Keys.Space, 1);
        Hold(game, null, 60);
        Console.WriteLine(drawn[1].Source.X == 0 ? "idle again" : "stuck");
    }

    static void Hold(Game1 game, Keys? key, int updates)
    {
        Keyboard.Held = key;
        for (; updates > 0; updates--)
            game.RunOneFrame();
    }
}
