// A game without our runtime. Like the tutorial's, it knows only the texture's asset name, each
// region's rectangle and each clip's frames.

using System.IO;
using System.Linq;
using System.Xml.Linq;
using Microsoft.Xna.Framework;
using Microsoft.Xna.Framework.Graphics;

class StockLoaderGame : Game
{
    readonly Camera _camera;
    readonly string _atlas;
    readonly string[] _clips;

    public StockLoaderGame(Camera camera, string atlas, string[] clips)
    {
        (_camera, _atlas, _clips) = (camera, atlas, clips);
        new GraphicsDeviceManager(this);
        Content.RootDirectory = "Content";
    }

    protected override void LoadContent()
    {
        using Stream file = TitleContainer.OpenStream(Path.Combine(Content.RootDirectory, _atlas));
        XElement root = XElement.Load(file);
        Texture2D sheet = Content.Load<Texture2D>(root.Element("Texture").Value);
        var areas = root.Element("Regions").Elements("Region").ToDictionary(NameOf, AreaOf);
        var clips = root.Element("Animations").Elements("Animation").ToDictionary(NameOf);
        foreach (XElement frame in _clips.SelectMany(name => clips[name].Elements("Frame")))
            Shoot(sheet, areas[(string)frame.Attribute("region")]);
    }

    protected override void Update(GameTime gameTime) => Exit();

    static string NameOf(XElement element) => (string)element.Attribute("name");

    static Rectangle AreaOf(XElement region)
    {
        int Number(string name) => int.Parse((string)region.Attribute(name) ?? "0");
        return new Rectangle(Number("x"), Number("y"), Number("width"), Number("height"));
    }

    void Shoot(Texture2D sheet, Rectangle area) => _camera.Shoot(GraphicsDevice, area.Width, area.Height, () =>
    {
        GraphicsDevice.Clear(Color.CornflowerBlue);
        using var batch = new SpriteBatch(GraphicsDevice);
        batch.Begin(samplerState: SamplerState.PointClamp);
        batch.Draw(sheet, Vector2.Zero, area, Color.White);
        batch.End();
    });
}
