// A German player's game that loads and plays an atlas by the stock loader's rules (docs/file-format.md).
// It prints the texture's name, and for each clip its name and the rectangle shown at each 60 Hz update.

using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text;
using System.Xml;
using System.Xml.Linq;

static class StockGame
{
    static void Main(string[] arguments)
    {
        CultureInfo.CurrentCulture = new CultureInfo("de-DE");
        Console.OutputEncoding = new UTF8Encoding(false);
        XElement root = XDocument.Load(XmlReader.Create(arguments[0])).Root;
        Console.WriteLine(root.Element("Texture").Value);

        var rectangles = new Dictionary<string, string>();
        foreach (XElement region in root.Elements("Regions").Take(1).Elements("Region"))
        {
            string sides = string.Join(" ", new[] { "x", "y", "width", "height" }.Select(side => int.Parse(Number(region, side))));
            if (!string.IsNullOrEmpty((string)region.Attribute("name")))
                rectangles.Add((string)region.Attribute("name"), sides);
        }

        var played = new Dictionary<string, string>();
        foreach (XElement clip in root.Element("Animations").Elements("Animation"))
        {
            string[] frames = clip.Elements("Frame").Select(frame => rectangles[(string)frame.Attribute("region")]).ToArray();
            TimeSpan delay = TimeSpan.FromMilliseconds(float.Parse(Number(clip, "delay")));
            played.Add((string)clip.Attribute("name"), string.Join("\t", Play(frames, delay).Take(int.Parse(arguments[1]))));
        }
        foreach (KeyValuePair<string, string> clip in played)
            Console.WriteLine(clip.Key + "\t" + clip.Value);
    }

    static string Number(XElement element, string name) => (string)element.Attribute(name) ?? "0";

    static IEnumerable<string> Play(string[] frames, TimeSpan delay)
    {
        long shown = 0;
        for (long update = 1; ; update++)
        {
            yield return frames[shown % frames.Length];
            if (update * 166667 >= (shown + 1) * delay.Ticks)
                shown++;
        }
    }
}
