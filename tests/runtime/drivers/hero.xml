<TextureAtlas formatVersion="2">
    <Regions>
        <Region name="a" width="8" height="8" originX="4" originY="8">
            <Point name="hand" x="7" y="2" peg-angle="30" />
        </Region>
    </Regions>
    <Animations>
        <Animation name="idle" delay="100"><Frame region="a" /><Frame region="a" /></Animation>
        <Animation name="jab" delay="50" loop="false">
            <Frame region="a" moveX="3" />
            <Frame region="a"><Box name="hit" x="10.25" y="4" width="6" height="4" /><Event name="swing" /></Frame>
            <Frame region="a" />
        </Animation>
        <Animation name="NULL" />
        <Animation name="&quot;\??/ é&#x2028;😀x"><Frame region="a" /></Animation>
    </Animations>
</TextureAtlas>
