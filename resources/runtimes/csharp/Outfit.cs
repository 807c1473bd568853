// What a sprite wears. Nothing here depends on MonoGame.

using System.Collections.Generic;

namespace Spritepeg
{
    /// <summary>At most one skin of each layer, in the order in which they are drawn. Null stands for the base art.</summary>
    public sealed class Outfit
    {
        private readonly List<SkinData> _planes = new List<SkinData> { null };

        public int Count => _planes.Count;
        public SkinData this[int index] => _planes[index];

        /// <summary>Puts on one of an atlas's skins, in place of any of its layer.</summary>
        public void Wear(SkinData skin, List<SkinData> all)
        {
            if (skin.Layer == "")
            {
                _planes[BaseIndex()] = skin;
                return;
            }
            for (int i = _planes.Count - 1; i >= 0; i--)
            {
                if (_planes[i]?.Layer == skin.Layer)
                    _planes.RemoveAt(i);
            }
            int place = 0;
            while (place < _planes.Count && IsBehind(_planes[place], skin, all))
                place++;
            _planes.Insert(place, skin);
        }

        public void TakeOff(SkinData skin)
        {
            if (skin.Layer != "")
                _planes.Remove(skin);
            else if (_planes[BaseIndex()] == skin)
                _planes[BaseIndex()] = null;
        }

        public bool Has(SkinData skin) => _planes.Contains(skin);

        internal void GetNames(List<string> names)
        {
            names.Clear();
            foreach (SkinData plane in _planes)
            {
                if (plane != null)
                    names.Add(plane.Name);
            }
        }

        internal void SetNames(List<string> names, List<SkinData> all)
        {
            _planes.Clear();
            _planes.Add(null);
            foreach (SkinData skin in all)
            {
                if (names.Contains(skin.Name))
                    Wear(skin, all);
            }
        }

        private static bool IsBase(SkinData plane) => plane == null || plane.Layer == "";

        private static bool IsBehind(SkinData plane, SkinData layer, List<SkinData> all) =>
            IsBase(plane) ? layer.Z >= 0 : plane.Z != layer.Z ? plane.Z < layer.Z : all.IndexOf(plane) < all.IndexOf(layer);

        private int BaseIndex()
        {
            int index = 0;
            while (!IsBase(_planes[index]))
                index++;
            return index;
        }
    }
}
