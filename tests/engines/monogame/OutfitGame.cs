// Draws each region of hero.xml in a grid of four columns, with a shot for each outfit.

using System.Linq;
using Microsoft.Xna.Framework;
using Microsoft.Xna.Framework.Graphics;
using Spritepeg;

class OutfitGame : Game
{
    readonly Camera _camera;
    string[] _outfits;

    public OutfitGame(Camera camera, string[] outfits)
    {
        _ = new GraphicsDeviceManager(this);
        Content.RootDirectory = "Content";
        (_camera, _outfits) = (camera, outfits);
    }

    protected override void Update(GameTime gameTime)
    {
        TextureAtlas atlas = TextureAtlas.FromFile(Content, "hero.xml");
        using var batch = new SpriteBatch(GraphicsDevice);
        foreach (string outfit in _outfits)
            _camera.Shoot(GraphicsDevice, 256, 192, () => DrawAll(atlas, batch, outfit.Split(',')));
        _outfits = [];
        Exit();
    }

    void DrawAll(TextureAtlas atlas, SpriteBatch batch, string[] skins)
    {
        GraphicsDevice.Clear(Color.CornflowerBlue);
        batch.Begin(samplerState: SamplerState.PointClamp);
        int cell = 0;
        foreach (string region in atlas.RegionNames)
        {
            Sprite sprite = atlas.CreateSprite(region);
            foreach (string skin in skins.Where(name => name != "body").Reverse())
                sprite.Wear(skin);
            sprite.Draw(batch, new Vector2(cell % 4, cell++ / 4) * 64);
        }
        batch.End();
    }
}
