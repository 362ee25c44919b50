<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>{id}</id>
  <name>Kitty Games</name>
  <summary>A box of family games, for ages 4 to 99</summary>
  <summary xml:lang="fr">Une boîte de jeux pour toute la famille, de 4 à 99 ans</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>Board, card and dice games, patiences, flicking games and magic tricks. A cat reads everything aloud, so a child need not be able to read. No network, no account and no advertising.</p>
    <p xml:lang="fr">Jeux de plateau, de cartes et de dés, réussites, pichenettes et tours de magie. Kitty lit tout à voix haute : pas besoin de savoir lire. Ni Internet, ni compte, ni publicité.</p>
  </description>
  <launchable type="desktop-id">kitty-games.desktop</launchable>
  <provides><binary>kitty-games</binary></provides>
  <content_rating type="oars-1.1"/>
  <releases><release version="{version}" date="{day}"/></releases>
</component>
