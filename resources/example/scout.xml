<?xml version="1.0" encoding="utf-8"?>
<TextureAtlas formatVersion="2">
    <Texture>scout</Texture>
    <Characters>
        <Character name="scout" buffer="150">
            <Box name="body" x="-5" y="-6" width="10" height="6" />
            <Box name="hurt" x="-6" y="-15" width="12" height="15" />
        </Character>
    </Characters>
    <Regions>
        <Region name="down-idle-1" x="0" y="0" width="32" height="32" originX="16" originY="24" />
        <Region name="down-idle-2" x="32" y="0" width="32" height="32" originX="16" originY="24" />
        <Region name="down-walk-1" x="64" y="0" width="32" height="32" originX="16" originY="24" />
        <Region name="down-walk-2" x="96" y="0" width="32" height="32" originX="16" originY="24" />
        <Region name="down-slash-1" x="128" y="0" width="32" height="32" originX="16" originY="24" />
        <Region name="down-slash-2" x="160" y="0" width="32" height="32" originX="16" originY="24" />
        <Region name="down-slash-3" x="192" y="0" width="32" height="32" originX="16" originY="24" />
        <Region name="down-hurt-1" x="224" y="0" width="32" height="32" originX="16" originY="24" />
        <Region name="down-hurt-2" x="256" y="0" width="32" height="32" originX="16" originY="24" />
        <Region name="right-idle-1" x="0" y="32" width="32" height="32" originX="16" originY="24" />
        <Region name="right-idle-2" x="32" y="32" width="32" height="32" originX="16" originY="24" />
        <Region name="right-walk-1" x="64" y="32" width="32" height="32" originX="16" originY="24" />
        <Region name="right-walk-2" x="96" y="32" width="32" height="32" originX="16" originY="24" />
        <Region name="right-slash-1" x="128" y="32" width="32" height="32" originX="16" originY="24" />
        <Region name="right-slash-2" x="160" y="32" width="32" height="32" originX="16" originY="24" />
        <Region name="right-slash-3" x="192" y="32" width="32" height="32" originX="16" originY="24" />
        <Region name="right-hurt-1" x="224" y="32" width="32" height="32" originX="16" originY="24" />
        <Region name="right-hurt-2" x="256" y="32" width="32" height="32" originX="16" originY="24" />
        <Region name="up-idle-1" x="0" y="64" width="32" height="32" originX="16" originY="24" />
        <Region name="up-idle-2" x="32" y="64" width="32" height="32" originX="16" originY="24" />
        <Region name="up-walk-1" x="64" y="64" width="32" height="32" originX="16" originY="24" />
        <Region name="up-walk-2" x="96" y="64" width="32" height="32" originX="16" originY="24" />
        <Region name="up-slash-1" x="128" y="64" width="32" height="32" originX="16" originY="24" />
        <Region name="up-slash-2" x="160" y="64" width="32" height="32" originX="16" originY="24" />
        <Region name="up-slash-3" x="192" y="64" width="32" height="32" originX="16" originY="24" />
        <Region name="up-hurt-1" x="224" y="64" width="32" height="32" originX="16" originY="24" />
        <Region name="up-hurt-2" x="256" y="64" width="32" height="32" originX="16" originY="24" />
    </Regions>
    <Animations>
        <Animation name="scout/idle-down" delay="400" peg-action="scout/idle" peg-heading="down">
            <Frame region="down-idle-1" />
            <Frame region="down-idle-2" />
        </Animation>
        <Animation name="scout/idle-right" delay="400" peg-action="scout/idle" peg-heading="right">
            <Frame region="right-idle-1" />
            <Frame region="right-idle-2" />
        </Animation>
        <Animation name="scout/idle-up" delay="400" peg-action="scout/idle" peg-heading="up">
            <Frame region="up-idle-1" />
            <Frame region="up-idle-2" />
        </Animation>
        <Animation name="scout/walk-down" delay="100" peg-action="scout/walk" peg-heading="down">
            <Frame region="down-walk-1" />
            <Frame region="down-idle-2" />
            <Frame region="down-walk-2" />
            <Frame region="down-idle-2" />
        </Animation>
        <Animation name="scout/walk-right" delay="100" peg-action="scout/walk" peg-heading="right">
            <Frame region="right-walk-1" />
            <Frame region="right-idle-2" />
            <Frame region="right-walk-2" />
            <Frame region="right-idle-2" />
        </Animation>
        <Animation name="scout/walk-up" delay="100" peg-action="scout/walk" peg-heading="up">
            <Frame region="up-walk-1" />
            <Frame region="up-idle-2" />
            <Frame region="up-walk-2" />
            <Frame region="up-idle-2" />
        </Animation>
        <Animation name="scout/slash-down" delay="100" loop="false" peg-action="scout/slash" peg-heading="down" peg-next="scout/idle">
            <Frame region="down-slash-1" />
            <Frame region="down-slash-2">
                <Polygon name="hit" points="27,21 24,29 16,32 8,29 6,21" damage="5" hitStop="50" hitStun="350" pushY="10" />
                <Event name="whoosh" />
            </Frame>
            <Frame region="down-slash-3" delay="150">
                <Cancel to="scout/slash" if="hit" />
            </Frame>
        </Animation>
        <Animation name="scout/slash-right" delay="100" loop="false" peg-action="scout/slash" peg-heading="right" peg-next="scout/idle">
            <Frame region="right-slash-1" />
            <Frame region="right-slash-2">
                <Polygon name="hit" points="19,7 27,11 30,18 27,26 19,26" damage="5" hitStop="50" hitStun="350" pushX="10" />
                <Event name="whoosh" />
            </Frame>
            <Frame region="right-slash-3" delay="150">
                <Cancel to="scout/slash" if="hit" />
            </Frame>
        </Animation>
        <Animation name="scout/slash-up" delay="100" loop="false" peg-action="scout/slash" peg-heading="up" peg-next="scout/idle">
            <Frame region="up-slash-1" />
            <Frame region="up-slash-2">
                <Polygon name="hit" points="4,14 8,7 16,4 24,7 26,14" damage="5" hitStop="50" hitStun="350" pushY="-10" />
                <Event name="whoosh" />
            </Frame>
            <Frame region="up-slash-3" delay="150">
                <Cancel to="scout/slash" if="hit" />
            </Frame>
        </Animation>
        <Animation name="scout/hurt-down" delay="100" loop="false" peg-action="scout/hurt" peg-heading="down">
            <Frame region="down-hurt-1" />
            <Frame region="down-hurt-2" delay="200" />
        </Animation>
        <Animation name="scout/hurt-right" delay="100" loop="false" peg-action="scout/hurt" peg-heading="right">
            <Frame region="right-hurt-1" />
            <Frame region="right-hurt-2" delay="200" />
        </Animation>
        <Animation name="scout/hurt-up" delay="100" loop="false" peg-action="scout/hurt" peg-heading="up">
            <Frame region="up-hurt-1" />
            <Frame region="up-hurt-2" delay="200" />
        </Animation>
    </Animations>
</TextureAtlas>
