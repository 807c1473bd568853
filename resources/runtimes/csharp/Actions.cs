// Which clip an action shows as a sprite turns. Nothing here depends on MonoGame.

using System;
using System.Collections.Generic;
using System.Linq;

namespace Spritepeg
{
    /// <summary>Clockwise, an eighth of a turn apart.</summary>
    public enum Heading { Right, DownRight, Down, DownLeft, Left, UpLeft, Up, UpRight }

    public static class Headings
    {
        /// <summary>The words in the file, in the order of the values.</summary>
        public static readonly IList<string> Names =
            Array.AsReadOnly(new[] { "right", "down-right", "down", "down-left", "left", "up-left", "up", "up-right" });

        /// <summary>The nearest to a way, with y downward.</summary>
        public static Heading Along(double x, double y) => (Heading)(((int)Math.Round(Math.Atan2(y, x) / (Math.PI / 4)) + 8) % 8);

        /// <summary>Null for up and down.</summary>
        public static Facing? SideOf(Heading heading) =>
            heading == Heading.Up || heading == Heading.Down ? (Facing?)null
            : heading > Heading.Down && heading < Heading.Up ? Facing.Left : Facing.Right;
    }

    internal struct Offer
    {
        public ClipData Clip;
        public bool IsMirrored;
    }

    internal sealed class ActionData
    {
        private readonly Offer[] _offers = new Offer[16];

        public ActionData(List<ClipData> sides, AtlasData atlas)
        {
            First = sides[0];
            Func<int, ClipData> drawnAt = heading =>
                sides.Find(clip => ((int?)clip.Heading ?? (atlas.FacingOf(clip) == Facing.Left ? 4 : 0)) == heading);
            Func<int, Offer> offerAt = heading =>
                new Offer { Clip = drawnAt(heading) ?? drawnAt((12 - heading) % 8), IsMirrored = drawnAt(heading) == null };
            for (int i = 0; i < _offers.Length; i++)
            {
                // The nearest; then the one nearest the horizontal, on the sprite's side, and downward.
                _offers[i] = Enumerable.Range(0, 8)
                    .OrderBy(heading => Math.Min((heading - i + 16) % 8, (i - heading + 8) % 8))
                    .ThenBy(heading => Math.Min(heading % 4, 4 - heading % 4))
                    .ThenBy(heading => Headings.SideOf((Heading)heading) != (Facing)(i / 8))
                    .ThenBy(heading => heading > 4)
                    .Select(offerAt).First(offer => offer.Clip != null);
            }
        }

        public ClipData First { get; }

        public Offer OfferFor(Heading heading, Facing side) => _offers[(int)side * 8 + (int)heading];
    }
}
