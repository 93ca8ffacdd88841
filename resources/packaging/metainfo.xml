<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>$identifier</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Canfield</name>
  <summary>The solitaire that knows whether you can still win</summary>
  <summary xml:lang="fr">La réussite qui sait si vous pouvez encore gagner</summary>
  <description>
    <p>
      Canfield is a card game for one player. This one gives hints, finds deals that can be won,
      explains your mistakes, and has puzzles and lessons. Every game is stored, and can be
      replayed or shared as a link. It never uses the network.
    </p>
    <p xml:lang="fr">
      Le Canfield est un jeu de cartes pour une personne. Celui-ci donne des indices, trouve des
      donnes gagnables, explique vos erreurs et propose des défis et des leçons. Chaque partie est
      conservée, et peut être rejouée ou partagée par un lien. Il n’utilise jamais le réseau.
    </p>
  </description>
  <developer_name>$publisher</developer_name>
  <launchable type="desktop-id">canfield-solitaire.desktop</launchable>
  <provides>
    <binary>canfield-solitaire</binary>
    <mediatype>x-scheme-handler/canfield</mediatype>
    <mediatype>application/x-canfield-export</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="$version" date="$date"/>
  </releases>
</component>
