// The tutorial's Sprite, with facing, shapes and skins.

using System;
using System.Collections.Generic;
using Microsoft.Xna.Framework;
using Microsoft.Xna.Framework.Graphics;

namespace Spritepeg
{
    public class Sprite
    {
        private readonly List<SpriteShape> _shapes = new List<SpriteShape>();
        private Vector2? _origin;
        private Facing? _facing;

        public Sprite() { }

        public Sprite(TextureRegion region)
        {
            Region = region;
        }

        public TextureRegion Region { get; set; }
        public Color Color { get; set; } = Color.White;

        /// <summary>In radians, clockwise about the origin.</summary>
        public float Rotation { get; set; }

        public Vector2 Scale { get; set; } = Vector2.One;
        public float LayerDepth { get; set; }

        /// <summary>Added to the depth for each layer in front of another. A batch that sorts by depth needs it.</summary>
        public float LayerDepthStep { get; set; }

        public Outfit Outfit { get; } = new Outfit();

        /// <summary>What attackers know it by.</summary>
        public int Id { get; set; } = SpritePlayer.NextId();

        /// <summary>Mirrors the picture and its shapes in place. To turn an actor round, set Facing.</summary>
        public SpriteEffects Effects { get; set; }

        /// <summary>The region's own origin, until one is set here.</summary>
        public Vector2 Origin
        {
            get { return _origin ?? new Vector2((float)(Region?.Data.OriginX ?? 0), (float)(Region?.Data.OriginY ?? 0)); }
            set { _origin = value; }
        }

        /// <summary>The way the actor looks. Art, shapes and root motion mirror about the origin to match.</summary>
        public virtual Facing Facing
        {
            get { return _facing ?? ArtFacing; }
            set { _facing = value; }
        }

        public float Width => (Region?.Width ?? 0) * Scale.X;
        public float Height => (Region?.Height ?? 0) * Scale.Y;

        /// <summary>What the file says of the frame that shows, such as its custom properties.</summary>
        public FrameData Frame { get; internal set; } = FrameData.Plain;

        internal virtual TextureAtlas Atlas
        {
            get
            {
                if (Region?.Atlas == null)
                    throw new InvalidOperationException("To use a name, make the sprite with its TextureAtlas.");
                return Region.Atlas;
            }
        }

        internal virtual ClipData Clip => null;
        internal virtual bool IsTurned => Facing != ArtFacing;
        internal Facing ArtFacing => Region?.Atlas?.Facing ?? Facing.Right;
        private Pose Pose => new Pose { Clip = Clip, Region = Region?.Known, Frame = Frame, IsMirrored = IsTurned };

        public void CenterOrigin() => Origin = new Vector2(Region.Width / 2f, Region.Height / 2f);

        /// <summary>Goes back to the origins in the file.</summary>
        public void ResetOrigin() => _origin = null;

        /// <summary>Puts on a skin, in place of any of its layer. Its textures are loaded the first time that any sprite does.</summary>
        public void Wear(string skin)
        {
            SkinData found = Atlas.Data.GetSkin(skin);
            Atlas.Load(found.Textures);
            Outfit.Wear(found, Atlas.Skins);
        }

        public void TakeOff(string skin) => Outfit.TakeOff(Atlas.Data.GetSkin(skin));

        public void Draw(SpriteBatch spriteBatch, Vector2 position)
        {
            if (Region == null)
                return;
            Placement placement = Place(Region.Data, Frame, IsTurned, _origin, Effects);
            for (int i = 0; i < Outfit.Count; i++)
                Region.Draw(spriteBatch, position, Color, Rotation, Scale, LayerDepth + i * LayerDepthStep, placement, Outfit[i]);
        }

        /// <summary>Fills a list with the shapes in world space, the implied body and hurt included.</summary>
        public void GetShapes(Vector2 position, List<SpriteShape> shapes) => GetShapes(Pose, position, shapes);

        internal void GetShapes(Pose pose, Vector2 position, List<SpriteShape> shapes)
        {
            shapes.Clear();
            if (pose.Region != null)
                pose.GetShapes(shapes, Place(pose.Region, pose.Frame, pose.IsMirrored, _origin, Effects));
            for (int i = 0; i < shapes.Count; i++)
                shapes[i] = shapes[i].Transformed(Scale.X, Scale.Y, Rotation, position.X, position.Y);
        }

        /// <summary>The first shape of a kind, such as an attachment point, in world space.</summary>
        public bool TryGetShape(string kind, Vector2 position, out SpriteShape shape)
        {
            GetShapes(position, _shapes);
            foreach (SpriteShape each in _shapes)
            {
                shape = each;
                if (each.Name == kind)
                    return true;
            }
            shape = default(SpriteShape);
            return false;
        }

        /// <summary>Whether a shape of some kind overlaps a shape in the world, such as a wall.</summary>
        public bool Overlaps(string kind, Vector2 position, SpriteShape other)
        {
            GetShapes(position, _shapes);
            foreach (SpriteShape shape in _shapes)
            {
                if (shape.Name == kind && shape.Overlaps(other))
                    return true;
            }
            return false;
        }

        /// <summary>Whether the bodies of two sprites overlap.</summary>
        public bool Overlaps(Vector2 position, Sprite other, Vector2 otherPosition)
        {
            SpriteShape own;
            return Overlaps(SpriteShape.Body, position, other, SpriteShape.Body, otherPosition, out own);
        }

        /// <summary>Finds a shape of one kind that overlaps a shape of another kind on a different sprite.</summary>
        public bool Overlaps(string kind, Vector2 position, Sprite other, string otherKind, Vector2 otherPosition, out SpriteShape own)
        {
            GetShapes(position, _shapes);
            // By index, because one sprite that is drawn in two places fills the same list again.
            for (int i = 0; i < _shapes.Count; i++)
            {
                own = _shapes[i];
                if (own.Name == kind && other.Overlaps(otherKind, otherPosition, own))
                    return true;
                if (other == this)
                    GetShapes(position, _shapes);
            }
            own = default(SpriteShape);
            return false;
        }

        internal static Placement Place(RegionData region, FrameData frame, bool turned, Vector2? origin, SpriteEffects effects)
        {
            var placement = new Placement(region, frame, turned, origin?.X, origin?.Y);
            placement.MirrorInPlace((effects & SpriteEffects.FlipHorizontally) != 0, (effects & SpriteEffects.FlipVertically) != 0);
            return placement;
        }
    }
}
