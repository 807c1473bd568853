// Tests of the runtime's interface. Each public method is one; the first that fails throws.

using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Reflection;
using Microsoft.Xna.Framework;
using Microsoft.Xna.Framework.Content;
using Microsoft.Xna.Framework.Graphics;
using Spritepeg;

class Behaviour
{
    const string Atlas = @"<TextureAtlas author='me'><Texture> art/hero </Texture><Regions>
        <Region name='a' width='8' height='10' originX='4' originY='10' />
        <Region name='b' x='8' width='8' height='10' originX='4' originY='10'><Point name='hand' x='7' y='2' /></Region>
        <Region name='packed' x='16' width='3' height='2' rotation='90' sourceWidth='8' sourceHeight='10' trimX='1' trimY='2' />
        </Regions><Animations>
        <Animation name='walk' delay='50' speed='1.5'><Frame region='a' moveX='3' /><Frame region='b' /></Animation>
        <Animation name='punch' delay='50' loop='false'>
            <Frame region='a'><Event name='start' /></Frame>
            <Frame region='b'><Box name='hit' x='8' width='6' height='4' damage='12' /><Event name='swing' /></Frame>
        </Animation>
        <Animation name='combo' delay='100' loop='false'>
            <Frame region='a' delay='400' />
            <Frame region='b'><Box name='hit' x='8' width='6' height='4' damage='1' /><Event name='throw' /></Frame>
            <Frame region='a' />
            <Frame region='a' delay='200' />
            <Frame region='a'><Box name='hit' x='8' width='6' height='4' damage='2' /></Frame>
            <Frame region='a'><Box name='hit' x='8' width='6' height='4' damage='2' /></Frame>
        </Animation></Animations></TextureAtlas>";

    readonly TextureAtlas _atlas = Load(Atlas);
    readonly GraphicsDevice _device = new GraphicsDevice();

    static void Main()
    {
        CultureInfo.CurrentCulture = new CultureInfo("de-DE");
        foreach (MethodInfo test in typeof(Behaviour).GetMethods(BindingFlags.Public | BindingFlags.Instance | BindingFlags.DeclaredOnly))
        {
            test.Invoke(new Behaviour(), null);
            Console.WriteLine("passed " + test.Name);
        }
    }

    public void ReadsNamesAndProperties()
    {
        Same("art/hero", _atlas.Texture.Name);
        Same("me", _atlas.Properties.GetString("author"));
        Same(1.5f, _atlas.GetAnimation("walk").Properties.GetFloat("speed"));
        Same(7, _atlas.GetAnimation("walk").Properties.GetInt("absent", 7));
        Same(Milliseconds(100), _atlas.GetAnimation("punch").Duration);
    }

    public void RefusesWhatItCannotPlay()
    {
        Throws<InvalidDataException>(() => Load("<TextureAtlas formatVersion='3'><Texture>a</Texture></TextureAtlas>"), "version 3");
        Throws<InvalidDataException>(() => Load("<html />"), "<html>");
        Throws<InvalidDataException>(() => Load("<TextureAtlas />"), "<Texture>");
        Throws<KeyNotFoundException>(() => _atlas.CreateAnimatedSprite("fly"), "\"fly\"");
    }

    public void BuildsAnAtlasInCode()
    {
        var atlas = new TextureAtlas(new Texture2D());
        atlas.AddRegion("one", 0, 0, 20, 10);
        var frames = new List<TextureRegion> { atlas.GetRegion("one"), new TextureRegion(atlas.Texture, 20, 0, 20, 10) };
        atlas.AddAnimation("blink", new Animation(frames, Milliseconds(200)));
        var sprite = new AnimatedSprite(atlas.GetAnimation("blink")) { Scale = new Vector2(4, 2) };
        sprite.CenterOrigin();
        Same(new Vector2(80, 20), new Vector2(sprite.Width, sprite.Height));
        Same(new Vector2(10, 5), sprite.Origin);
        sprite.Update(new GameTime { ElapsedGameTime = Milliseconds(200) });
        Same(new Rectangle(20, 0, 20, 10), Drawn(sprite).Source);
        Same(true, atlas.RemoveAnimation("blink") && atlas.RemoveRegion("one") && !atlas.RemoveRegion("one"));
        _atlas.Clear();
        Throws<KeyNotFoundException>(() => _atlas.CreateSprite("a"), "\"a\"");
    }

    public void FollowsChangesToAnAnimation()
    {
        var sprite = new AnimatedSprite { Animation = new Animation() };
        sprite.Update(Milliseconds(10));
        sprite.Animation.Frames.AddRange(_atlas.GetAnimation("walk").Frames);
        sprite.Update(Milliseconds(150));
        Same("b", sprite.Region.Name);
        sprite.Animation.Delay = Milliseconds(20);
        sprite.Update(Milliseconds(9));
        Same("b", sprite.Region.Name);
        sprite.Update(Milliseconds(1));
        Same("a", sprite.Region.Name);
    }

    public void DrawsAsSpriteBatchDoesOnceOriginIsSet()
    {
        for (var effects = SpriteEffects.None; (int)effects < 4; effects++)
        {
            var sprite = new Sprite(_atlas.GetRegion("b"))
            {
                Origin = new Vector2(1, 3), Effects = effects, Rotation = 0.5f, Scale = new Vector2(2, 3),
                Color = Color.CornflowerBlue, LayerDepth = 0.25f,
            };
            Quad drawn = Drawn(sprite);
            new SpriteBatch(_device).Draw(_atlas.Texture, Vector2.Zero, new Rectangle(8, 0, 8, 10), Color.CornflowerBlue,
                0.5f, new Vector2(1, 3), new Vector2(2, 3), effects, 0.25f);
            Same(_device.Drawn[1], drawn);
        }
    }

    public void EffectsMirrorPackedArtWithinItsCanvas()
    {
        // The stored top-left is the upright art's bottom-left.
        Sprite sprite = _atlas.CreateSprite("packed");
        Near(new Vector2(1, 5), Drawn(sprite).TopLeft);
        sprite.Effects = SpriteEffects.FlipHorizontally;
        Near(new Vector2(7, 5), Drawn(sprite).TopLeft);
    }

    public void PlaysByNameAndFinishesOnce()
    {
        AnimatedSprite sprite = _atlas.CreateAnimatedSprite("walk");
        var log = new List<string>();
        sprite.EventFired += fired => log.Add(fired.Name);
        sprite.Finished += clip => log.Add("end " + clip.Name);
        for (int i = 0; i < 5; i++)
        {
            sprite.Play("punch");
            sprite.Update(Milliseconds(40));
        }
        Same("start,swing,end punch", string.Join(",", log));
        sprite.Play("punch", restart: true);
        Same(false, sprite.IsFinished);
    }

    public void AHandlerMayStartAnotherClip()
    {
        AnimatedSprite sprite = _atlas.CreateAnimatedSprite("punch");
        int events = 0;
        sprite.EventFired += fired => { events++; sprite.Play("walk"); };
        sprite.Update(Milliseconds(500));
        Same("1 walk 0", $"{events} {sprite.Animation.Name} {sprite.FrameIndex}");
    }

    public void AHitLandsOnce()
    {
        AnimatedSprite sprite = _atlas.CreateAnimatedSprite("punch");
        Sprite target = _atlas.CreateSprite("a");
        SpriteShape hit;
        var near = new Vector2(-13, 0);
        sprite.Update(Milliseconds(50));
        Same(false, sprite.LandsHit(Vector2.Zero, target, near, out hit));
        sprite.Facing = Facing.Left;
        Same(false, sprite.LandsHit(Vector2.Zero, target, new Vector2(-14, 0), out hit));
        Same(true, sprite.LandsHit(Vector2.Zero, target, near, out hit));
        Same(12, hit.Properties.GetInt("damage"));
        Same(false, sprite.LandsHit(Vector2.Zero, target, near, out hit));
        Same(true, sprite.TryGetShape("hand", near, out hit) && hit.X == -16 && hit.Y == -8);
        Same(true, sprite.Overlaps(Vector2.Zero, sprite, new Vector2(7, 0)) && !sprite.Overlaps(Vector2.Zero, target, near));
    }

    public void AFrameThatIsPassedOverLandsItsHit()
    {
        Same("0 1 0", Damage(_atlas.CreateAnimatedSprite("combo"), 13, 390, 120, 200));
        Same("0 0 0", Damage(_atlas.CreateAnimatedSprite("combo"), 14, 390, 120, 200));
    }

    public void APassedHitLastsOneUpdate()
    {
        AnimatedSprite sprite = _atlas.CreateAnimatedSprite("combo");
        Same("0", Damage(sprite, 14, 510));
        Same("0", Damage(sprite, 13, 10));
    }

    public void APassedHitOutlivesItsClip()
    {
        AnimatedSprite sprite = _atlas.CreateAnimatedSprite("punch");
        sprite.Finished += clip => sprite.Play("walk");
        Same("0 12 0", Damage(sprite, 13, 40, 70, 10));
    }

    public void EachRunLandsOnceAtAnyRate()
    {
        for (int step = 1; step < 1200; step += 7)
        {
            var steps = new int[1000 / step + 3];
            for (int i = 0; i < steps.Length; i++)
                steps[i] = step;
            Same("12", Damage(_atlas.CreateAnimatedSprite("combo"), 13, steps).Replace("0", "").Replace(" ", ""));
        }
    }

    public void HitsThatNobodyAskedForDoNotLinger()
    {
        AnimatedSprite sprite = _atlas.CreateAnimatedSprite("combo");
        sprite.Finished += clip => sprite.Play("walk");
        Sprite first = _atlas.CreateSprite("a"), second = _atlas.CreateSprite("a");
        SpriteShape hit;
        Func<Sprite, bool> lands = target => sprite.LandsHit(Vector2.Zero, target, new Vector2(13, 0), out hit);
        sprite.Update(Milliseconds(2000));
        Same("True True False True", $"{lands(first)} {lands(first)} {lands(first)} {lands(second)}");
        sprite.Update(Milliseconds(10));
        sprite.Update(Milliseconds(10));
        Same(false, lands(second));
    }

    public void AnEventSeesTheFrameThatFiredIt()
    {
        AnimatedSprite sprite = _atlas.CreateAnimatedSprite("combo");
        SpriteShape hand;
        string seen = "";
        sprite.EventFired += fired =>
            seen += $"{sprite.TryGetShape("hand", Vector2.Zero, out hand)} {hand.X} {hand.Y} {sprite.FrameIndex}";
        sprite.Update(Milliseconds(390));
        sprite.Update(Milliseconds(120));
        Same("True 3 -8 1", seen);
        Same("False 2", $"{sprite.TryGetShape("hand", Vector2.Zero, out hand)} {sprite.FrameIndex}");
    }

    public void SpritesFollowTheAtlasToAnotherTexture()
    {
        _atlas.AddRegion("added", 0, 0, 4, 4);
        Sprite playing = _atlas.CreateAnimatedSprite("walk"), added = _atlas.CreateSprite("added");
        _atlas.GetRegion("b").Texture = new Texture2D { Name = "own" };
        _atlas.Texture = new Texture2D { Name = "red" };
        Same("red red", $"{Drawn(playing).Texture.Name} {Drawn(added).Texture.Name}");
        Same("own", Drawn(_atlas.CreateSprite("b")).Texture.Name);
    }

    public void WearsSkinsAndLoadsThemLate()
    {
        const string xml = @"<TextureAtlas formatVersion='2'><Texture>a0</Texture><Texture>a1</Texture><Skins>
            <Skin name='red'><Texture>r0</Texture><Texture>r1</Texture></Skin>
            <Skin name='hat' layer='head'><Texture>h0</Texture><Texture>h1</Texture></Skin>
            <Skin name='mail' layer='chest'><Texture>m0</Texture><Texture>m1</Texture></Skin>
            <Skin name='cape' layer='back' z='-1'><Texture>c0</Texture><Texture>c1</Texture></Skin>
            <Skin name='helm' layer='head' z='2'><Texture>e0</Texture><Texture>e1</Texture></Skin>
            </Skins><Regions><Region name='a' width='8' height='8' peg-page='1' /></Regions></TextureAtlas>";
        var loaded = new List<string>();
        var atlas = new TextureAtlas(new Texture2D(), AtlasReader.Read(new MemoryStream(System.Text.Encoding.UTF8.GetBytes(xml))),
            name => { loaded.Add(name); return new Texture2D { Name = name }; });
        Sprite sprite = atlas.CreateSprite("a");
        var batch = new SpriteBatch(_device);
        Func<string> drawn = () =>
        {
            _device.Clear(Color.White);
            sprite.Draw(batch, Vector2.Zero);
            return string.Join(" ", _device.Drawn.ConvertAll(quad => quad.Texture.Name));
        };
        Same("a1", drawn());
        foreach (string skin in new[] { "mail", "hat", "cape", "red", "hat" })
            sprite.Wear(skin);
        Same("c1 r1 h1 m1", drawn());
        Same("a1 m0 m1 h0 h1 c0 c1 r0 r1", string.Join(" ", loaded));
        sprite.Wear("helm");
        sprite.TakeOff("red");
        Same("c1 a1 m1 e1", drawn());
        Throws<KeyNotFoundException>(() => sprite.Wear("blue"), "blue");

        long before = GC.GetAllocatedBytesForCurrentThread();
        _device.Clear(Color.White);
        sprite.Wear("hat");
        sprite.Draw(batch, Vector2.Zero);
        Same(0L, GC.GetAllocatedBytesForCurrentThread() - before);
    }

    public void TurnsChainsAndRollsBack()
    {
        const string xml = @"<TextureAtlas formatVersion='2'><Texture>a</Texture>
            <Characters><Character name=''><Polygon name='body' points='-4,0 6,0 0,-9' /></Character></Characters>
            <Regions><Region name='a' width='8' height='8' originX='4' originY='8' /></Regions><Animations>
            <Animation name='idle-r' delay='50' peg-action='idle' peg-heading='right'><Frame region='a' /></Animation>
            <Animation name='idle-u' delay='50' peg-action='idle' peg-heading='up'><Frame region='a' /></Animation>
            <Animation name='jab' delay='50' loop='false' peg-next='idle'>
                <Frame region='a' /><Frame region='a'><Cancel to='kick' /></Frame></Animation>
            <Animation name='kick' delay='50' loop='false' peg-next='idle'><Frame region='a' /></Animation>
            </Animations></TextureAtlas>";
        TextureAtlas atlas = Load(xml);
        AnimatedSprite sprite = atlas.CreateAnimatedSprite("idle");
        sprite.Finished += clip => Same("nothing", clip.Name);
        sprite.Heading = Headings.Along(-1, 0.1);
        SpriteShape body;
        sprite.TryGetShape("body", new Vector2(100, 0), out body);
        Same("idle-r Left 94 104", $"{sprite.Animation.Name} {sprite.Facing} {body.Left} {body.Right}");
        sprite.Heading = Heading.Up;
        Same("idle-u", sprite.Animation.Name);

        sprite.Request("jab");
        sprite.Request("kick");
        SpriteState state = sprite.Save();
        sprite.Update(Milliseconds(120));
        Same("idle-u", sprite.Animation.Name);
        sprite.Restore(state);
        Same("jab", sprite.Animation.Name);
        sprite.Update(Milliseconds(60));
        Same("kick", sprite.Playing);

        byte[] saved = System.Text.Encoding.UTF8.GetBytes(xml.Replace("'50'", "'500'").Replace("width='8'", "x='16' width='8'"));
        atlas.Reload(atlas.Texture, AtlasReader.Read(new MemoryStream(saved)));
        sprite.Update(Milliseconds(480));
        Same("kick 16", $"{sprite.Animation.Name} {Drawn(sprite).Source.X}");
        sprite.Update(Milliseconds(10));
        Same("idle", sprite.Playing);

        atlas.AddRegion("own", 0, 0, 1, 1);
        atlas.AddAnimation("own", new Animation());
        saved = System.Text.Encoding.UTF8.GetBytes(xml.Replace("'jab'", "'poke'").Replace("'a'", "'b'"));
        atlas.Reload(atlas.Texture, AtlasReader.Read(new MemoryStream(saved)));
        var names = new List<string>(atlas.AnimationNames);
        Same("False True True", $"{names.Contains("jab")} {names.Contains("poke")} {names.Contains("own")}");
        names = new List<string>(atlas.RegionNames);
        Same("False True True", $"{names.Contains("a")} {names.Contains("b")} {names.Contains("own")}");
    }

    public void AllocatesNothingInAnUpdate()
    {
        AnimatedSprite sprite = _atlas.CreateAnimatedSprite("walk");
        Sprite target = _atlas.CreateSprite("packed");
        var batch = new SpriteBatch(_device);
        var time = new GameTime { ElapsedGameTime = TimeSpan.FromTicks(166667) };
        var targetPosition = new Vector2(5, -10);
        int hits = 0, events = 0;
        sprite.EventFired += fired => events++;
        sprite.Finished += clip => sprite.Play("walk");
        long before = 0;
        for (int update = 0; update < 2000; update++)
        {
            // The first half lets the compiler and the static fields settle.
            if (update == 1000)
                before = GC.GetAllocatedBytesForCurrentThread();
            if (update % 20 == 0)
                sprite.Play("punch");
            sprite.Update(time);
            SpriteShape hit;
            if (sprite.LandsHit(Vector2.Zero, target, targetPosition, out hit))
                hits += hit.Properties.GetInt("damage");
            _device.Clear(Color.White);
            sprite.Draw(batch, Vector2.Zero);
            target.Draw(batch, targetPosition);
        }
        Same(0L, GC.GetAllocatedBytesForCurrentThread() - before);
        Same("1200 200", $"{hits} {events}");
        GC.KeepAlive(new byte[100]);
        Same(true, GC.GetAllocatedBytesForCurrentThread() > before);
    }

    static TextureAtlas Load(string xml)
    {
        Directory.CreateDirectory("Content");
        File.WriteAllText("Content/behaviour.xml", xml);
        return TextureAtlas.FromFile(new ContentManager { RootDirectory = "Content" }, "behaviour.xml");
    }

    /// The damage that a game which asks once after each update is told of.
    string Damage(AnimatedSprite sprite, float distance, params int[] updates)
    {
        Sprite target = _atlas.CreateSprite("a");
        return string.Join(" ", Array.ConvertAll(updates, elapsed =>
        {
            sprite.Update(Milliseconds(elapsed));
            SpriteShape hit;
            return sprite.LandsHit(Vector2.Zero, target, new Vector2(distance, 0), out hit) ? hit.Properties.GetInt("damage") : 0;
        }));
    }

    static TimeSpan Milliseconds(int count) => TimeSpan.FromMilliseconds(count);

    Quad Drawn(Sprite sprite)
    {
        _device.Clear(Color.White);
        sprite.Draw(new SpriteBatch(_device), Vector2.Zero);
        return _device.Drawn[0];
    }

    static void Same<T>(T expected, T actual)
    {
        if (!expected.Equals(actual))
            throw new Exception($"Expected {expected}, but got {actual}.");
    }

    static void Near(Vector2 expected, Vector2 actual) =>
        Same(expected, new Vector2((float)Math.Round(actual.X, 3), (float)Math.Round(actual.Y, 3)));

    static void Throws<T>(Action work, string words) where T : Exception
    {
        try
        {
            work();
        }
        catch (T error) when (error.Message.Contains(words))
        {
            return;
        }
        throw new Exception($"Expected a {typeof(T).Name} that says {words}.");
    }
}
