// Draws the sprites that shots.txt lists.

using System;
using System.IO;
using Microsoft.Xna.Framework;
using Microsoft.Xna.Framework.Graphics;
using Spritepeg;

class ShotsGame : Game
{
    readonly Camera _camera;
    readonly string[] _shots;

    public ShotsGame(Camera camera, string folder)
    {
        _ = new GraphicsDeviceManager(this);
        Content.RootDirectory = "Content";
        (_camera, _shots) = (camera, File.ReadAllLines(Path.Combine(folder, "shots.txt")));
    }

    protected override void BeginRun() => _camera.Shoot(GraphicsDevice, 1024, 768, DrawAll);

    protected override void Update(GameTime gameTime) => Exit();

    void DrawAll()
    {
        TextureAtlas atlas = TextureAtlas.FromFile(Content, "hero.xml");
        using var batch = new SpriteBatch(GraphicsDevice);
        GraphicsDevice.Clear(Color.Black);
        batch.Begin(samplerState: SamplerState.PointClamp);
        foreach (string[] shot in Array.ConvertAll(_shots, line => line.Split('\t')))
        {
            AnimatedSprite sprite = atlas.CreateAnimatedSprite(shot[4]);
            sprite.Scale = new Vector2(2, 2);
            sprite.Heading = (Heading)Headings.Names.IndexOf(shot[3]);
            Array.ForEach(shot[5..], sprite.Wear);
            sprite.Update(TimeSpan.FromMilliseconds(int.Parse(shot[2])));
            sprite.Draw(batch, new Vector2(int.Parse(shot[0]), int.Parse(shot[1])));
        }
        batch.End();
    }
}
