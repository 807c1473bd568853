<?xml version="1.0" encoding="utf-8"?>
<TextureAtlas formatVersion="2">
    <Texture>hero</Texture>
    <Regions>
        <Region name="hero-idle-1" x="0" y="0" width="48" height="48" originX="22" originY="45">
            <Box name="body" x="16" y="19" width="13" height="26" />
            <Box name="hurt" x="15" y="19" width="16" height="24" />
        </Region>
        <Region name="hero-idle-2" x="48" y="0" width="48" height="48" originX="22" originY="45">
            <Box name="body" x="16" y="19" width="13" height="26" />
            <Box name="hurt" x="15" y="19" width="16" height="24" />
        </Region>
        <Region name="hero-idle-3" x="96" y="0" width="48" height="48" originX="22" originY="45">
            <Box name="body" x="16" y="19" width="13" height="26" />
            <Box name="hurt" x="15" y="19" width="16" height="24" />
        </Region>
        <Region name="hero-idle-4" x="144" y="0" width="48" height="48" originX="22" originY="45">
            <Box name="body" x="16" y="19" width="13" height="26" />
            <Box name="hurt" x="15" y="19" width="16" height="24" />
        </Region>
        <Region name="hero-blink" x="192" y="0" width="48" height="48" originX="22" originY="45">
            <Box name="body" x="16" y="19" width="13" height="26" />
            <Box name="hurt" x="15" y="19" width="16" height="24" />
        </Region>
        <Region name="hero-walk-1" x="240" y="0" width="48" height="48" originX="22" originY="45">
            <Box name="body" x="16" y="19" width="13" height="26" />
            <Box name="hurt" x="16" y="19" width="16" height="24" />
        </Region>
        <Region name="hero-walk-2" x="288" y="0" width="48" height="48" originX="22" originY="45">
            <Box name="body" x="16" y="19" width="13" height="26" />
            <Box name="hurt" x="16" y="19" width="16" height="24" />
        </Region>
        <Region name="hero-walk-3" x="0" y="48" width="48" height="48" originX="22" originY="45">
            <Box name="body" x="16" y="19" width="13" height="26" />
            <Box name="hurt" x="16" y="19" width="16" height="24" />
        </Region>
        <Region name="hero-walk-4" x="48" y="48" width="48" height="48" originX="22" originY="45">
            <Box name="body" x="16" y="19" width="13" height="26" />
            <Box name="hurt" x="16" y="19" width="16" height="24" />
        </Region>
        <Region name="hero-walk-5" x="96" y="48" width="48" height="48" originX="22" originY="45">
            <Box name="body" x="16" y="19" width="13" height="26" />
            <Box name="hurt" x="16" y="19" width="16" height="24" />
        </Region>
        <Region name="hero-walk-6" x="144" y="48" width="48" height="48" originX="22" originY="45">
            <Box name="body" x="16" y="19" width="13" height="26" />
            <Box name="hurt" x="16" y="19" width="16" height="24" />
        </Region>
        <Region name="hero-jump-rise" x="192" y="48" width="48" height="48" originX="22" originY="45">
            <Box name="body" x="16" y="19" width="13" height="26" />
            <Box name="hurt" x="15" y="17" width="16" height="26" />
        </Region>
        <Region name="hero-jump-top" x="240" y="48" width="48" height="48" originX="22" originY="45">
            <Box name="body" x="16" y="19" width="13" height="26" />
            <Box name="hurt" x="15" y="18" width="16" height="25" />
        </Region>
        <Region name="hero-jump-fall-1" x="288" y="48" width="48" height="48" originX="22" originY="45">
            <Box name="body" x="16" y="19" width="13" height="26" />
            <Box name="hurt" x="15" y="17" width="16" height="26" />
        </Region>
        <Region name="hero-jump-fall-2" x="0" y="96" width="48" height="48" originX="22" originY="45">
            <Box name="body" x="16" y="19" width="13" height="26" />
            <Box name="hurt" x="15" y="17" width="16" height="26" />
        </Region>
        <Region name="hero-attack-ready" x="48" y="96" width="48" height="48" originX="22" originY="45">
            <Box name="body" x="16" y="19" width="13" height="26" />
            <Box name="hurt" x="14" y="21" width="16" height="22" />
            <Point name="tip" x="3" y="24" />
        </Region>
        <Region name="hero-attack-windup" x="96" y="96" width="48" height="48" originX="22" originY="45">
            <Box name="body" x="16" y="19" width="13" height="26" />
            <Box name="hurt" x="13" y="22" width="16" height="21" />
            <Point name="tip" x="4" y="20" />
        </Region>
        <Region name="hero-attack-smear" x="144" y="96" width="48" height="48" originX="22" originY="45">
            <Box name="body" x="16" y="19" width="13" height="26" />
            <Box name="hurt" x="18" y="20" width="16" height="23" />
            <Point name="tip" x="42" y="38" />
        </Region>
        <Region name="hero-attack-strike" x="192" y="96" width="48" height="48" originX="22" originY="45">
            <Box name="body" x="16" y="19" width="13" height="26" />
            <Box name="hurt" x="19" y="22" width="16" height="21" />
            <Point name="tip" x="43" y="42" />
        </Region>
        <Region name="hero-attack-follow" x="240" y="96" width="48" height="48" originX="22" originY="45">
            <Box name="body" x="16" y="19" width="13" height="26" />
            <Box name="hurt" x="18" y="21" width="16" height="22" />
            <Point name="tip" x="40" y="42" />
        </Region>
        <Region name="hero-attack-recover" x="288" y="96" width="48" height="48" originX="22" originY="45">
            <Box name="body" x="16" y="19" width="13" height="26" />
            <Box name="hurt" x="16" y="20" width="16" height="23" />
            <Point name="tip" x="41" y="33" />
        </Region>
        <Region name="hero-block-raise" x="0" y="144" width="48" height="48" originX="22" originY="45">
            <Box name="body" x="16" y="19" width="13" height="26" />
            <Box name="hurt" x="15" y="20" width="16" height="23" />
        </Region>
        <Region name="hero-block-1" x="48" y="144" width="48" height="48" originX="22" originY="45">
            <Box name="body" x="16" y="19" width="13" height="26" />
            <Box name="guard" x="29" y="25" width="6" height="17" />
        </Region>
        <Region name="hero-block-2" x="96" y="144" width="48" height="48" originX="22" originY="45">
            <Box name="body" x="16" y="19" width="13" height="26" />
            <Box name="guard" x="29" y="25" width="6" height="17" />
        </Region>
        <Region name="hero-hurt-flash" x="144" y="144" width="48" height="48" originX="22" originY="45">
            <Box name="body" x="16" y="19" width="13" height="26" />
        </Region>
        <Region name="hero-hurt" x="192" y="144" width="48" height="48" originX="22" originY="45">
            <Box name="body" x="16" y="19" width="13" height="26" />
        </Region>
        <Region name="hero-die-reel" x="240" y="144" width="48" height="48" originX="22" originY="45">
            <Box name="body" x="16" y="19" width="13" height="26" />
        </Region>
        <Region name="hero-die-sway" x="288" y="144" width="48" height="48" originX="22" originY="45">
            <Box name="body" x="16" y="19" width="13" height="26" />
        </Region>
        <Region name="hero-die-flop" x="0" y="192" width="48" height="48" originX="22" originY="45">
            <Box name="body" x="10" y="33" width="26" height="12" />
        </Region>
        <Region name="hero-die-rest" x="48" y="192" width="48" height="48" originX="22" originY="45">
            <Box name="body" x="10" y="33" width="26" height="12" />
        </Region>
        <Region name="slime-idle-1" x="96" y="192" width="48" height="48" originX="22" originY="45">
            <Box name="body" x="13" y="31" width="18" height="14" />
        </Region>
        <Region name="slime-idle-2" x="144" y="192" width="48" height="48" originX="22" originY="45">
            <Box name="body" x="13" y="31" width="18" height="14" />
        </Region>
        <Region name="slime-idle-3" x="192" y="192" width="48" height="48" originX="22" originY="45">
            <Box name="body" x="13" y="31" width="18" height="14" />
        </Region>
        <Region name="slime-idle-4" x="240" y="192" width="48" height="48" originX="22" originY="45">
            <Box name="body" x="13" y="31" width="18" height="14" />
        </Region>
        <Region name="slime-hop-squash" x="288" y="192" width="48" height="48" originX="22" originY="45">
            <Box name="body" x="13" y="31" width="18" height="14" />
            <Box name="hurt" x="12" y="29" width="20" height="16" />
        </Region>
        <Region name="slime-hop-stretch" x="0" y="240" width="48" height="48" originX="22" originY="45">
            <Box name="body" x="13" y="31" width="18" height="14" />
            <Box name="hurt" x="12" y="26" width="20" height="16" />
        </Region>
        <Region name="slime-hop-top" x="48" y="240" width="48" height="48" originX="22" originY="45">
            <Box name="body" x="13" y="31" width="18" height="14" />
            <Box name="hurt" x="12" y="23" width="20" height="16" />
        </Region>
        <Region name="slime-hop-drop" x="96" y="240" width="48" height="48" originX="22" originY="45">
            <Box name="body" x="13" y="31" width="18" height="14" />
            <Box name="hurt" x="12" y="26" width="20" height="16" />
        </Region>
        <Region name="slime-hop-splat" x="144" y="240" width="48" height="48" originX="22" originY="45">
            <Box name="body" x="13" y="31" width="18" height="14" />
            <Box name="hurt" x="12" y="29" width="20" height="16" />
            <Box name="hit" x="26" y="36" width="11" height="9" damage="3" />
        </Region>
        <Region name="slime-hurt-flash" x="192" y="240" width="48" height="48" originX="22" originY="45">
            <Box name="body" x="13" y="31" width="18" height="14" />
        </Region>
        <Region name="slime-hurt-fly" x="240" y="240" width="48" height="48" originX="22" originY="45">
            <Box name="body" x="13" y="31" width="18" height="14" />
        </Region>
        <Region name="slime-hurt-splat" x="288" y="240" width="48" height="48" originX="22" originY="45">
            <Box name="body" x="13" y="31" width="18" height="14" />
        </Region>
    </Regions>
    <Animations>
        <Animation name="hero/idle" delay="167" tickRate="60">
            <Frame region="hero-idle-1" delay="233" />
            <Frame region="hero-idle-2" />
            <Frame region="hero-idle-3" delay="233" />
            <Frame region="hero-idle-4" />
            <Frame region="hero-blink" delay="100" />
            <Frame region="hero-idle-1" />
            <Frame region="hero-idle-2" />
            <Frame region="hero-idle-3" delay="233" />
            <Frame region="hero-idle-4" />
        </Animation>
        <Animation name="hero/walk" delay="83" tickRate="60">
            <Frame region="hero-walk-1">
                <Event name="step" />
            </Frame>
            <Frame region="hero-walk-2" />
            <Frame region="hero-walk-3" />
            <Frame region="hero-walk-4">
                <Event name="step" />
            </Frame>
            <Frame region="hero-walk-5" />
            <Frame region="hero-walk-6" />
        </Animation>
        <Animation name="hero/jump" delay="83" loopStart="2" tickRate="60">
            <Frame region="hero-jump-rise" delay="267">
                <Event name="jump" />
            </Frame>
            <Frame region="hero-jump-top" delay="167" />
            <Frame region="hero-jump-fall-1" />
            <Frame region="hero-jump-fall-2" />
        </Animation>
        <Animation name="hero/attack" delay="67" loop="false" tickRate="60" peg-next="hero/idle">
            <Frame region="hero-attack-ready" delay="50" />
            <Frame region="hero-attack-windup" delay="83" />
            <Frame region="hero-attack-smear" delay="50" moveX="6">
                <Box name="hit" x="28" y="13" width="19" height="31" damage="12" hitStop="50" hitStun="350" pushX="2" />
                <Event name="whoosh" />
            </Frame>
            <Frame region="hero-attack-strike" moveX="2">
                <Box name="hit" x="32" y="29" width="14" height="15" damage="8" hitStop="50" hitStun="300" pushX="2" />
            </Frame>
            <Frame region="hero-attack-follow" delay="83">
                <Cancel to="hero/backhand" if="hit" />
            </Frame>
            <Frame region="hero-attack-recover">
                <Cancel to="hero/backhand" if="hit" />
            </Frame>
        </Animation>
        <Animation name="hero/backhand" delay="67" loop="false" tickRate="60" peg-next="hero/idle">
            <Frame region="hero-attack-follow" moveX="12" />
            <Frame region="hero-attack-strike" delay="50" moveX="10" />
            <Frame region="hero-attack-smear" moveX="4">
                <Polygon name="hit" points="28,13 41,17 47,28 47,44 28,44" damage="20" hitStop="100" hitStun="400" pushX="16" />
                <Event name="whoosh" />
            </Frame>
            <Frame region="hero-attack-windup" delay="150" />
            <Frame region="hero-attack-ready" delay="100" />
        </Animation>
        <Animation name="hero/block" delay="133" loopStart="1" tickRate="60">
            <Frame region="hero-block-raise" delay="50" />
            <Frame region="hero-block-1" delay="333" without="hurt" />
            <Frame region="hero-block-2" without="hurt" />
        </Animation>
        <Animation name="hero/hurt" delay="83" loop="false" tickRate="60">
            <Frame region="hero-hurt-flash" without="hurt" moveX="-6">
                <Event name="ouch" />
            </Frame>
            <Frame region="hero-hurt" delay="200" without="hurt" moveX="-4" />
        </Animation>
        <Animation name="hero/die" delay="167" loop="false" tickRate="60">
            <Frame region="hero-hurt-flash" delay="83" without="hurt" />
            <Frame region="hero-die-reel" delay="200" without="hurt" />
            <Frame region="hero-die-sway" without="hurt" />
            <Frame region="hero-die-flop" delay="100" without="hurt">
                <Event name="thud" />
            </Frame>
            <Frame region="hero-die-rest" delay="500" without="hurt" />
        </Animation>
        <Animation name="slime/idle" delay="150" tickRate="60">
            <Frame region="slime-idle-1" delay="233" />
            <Frame region="slime-idle-2" />
            <Frame region="slime-idle-3" />
            <Frame region="slime-idle-4" />
        </Animation>
        <Animation name="slime/walk" delay="100" tickRate="60">
            <Frame region="slime-hop-squash" delay="167" />
            <Frame region="slime-hop-stretch" />
            <Frame region="slime-hop-top" delay="133" />
            <Frame region="slime-hop-drop" delay="83" />
            <Frame region="slime-hop-splat" />
            <Frame region="slime-idle-1" />
        </Animation>
        <Animation name="slime/hurt" delay="100" loop="false" tickRate="60">
            <Frame region="slime-hurt-flash" delay="67" moveX="-6">
                <Event name="squish" />
            </Frame>
            <Frame region="slime-hurt-fly" delay="133" moveX="-12" />
            <Frame region="slime-hurt-splat" delay="133" moveX="-2" />
            <Frame region="slime-idle-4" delay="83" />
        </Animation>
    </Animations>
</TextureAtlas>
