<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-canfield-export">
    <comment>Canfield games</comment>
    <comment xml:lang="fr">Parties de Canfield</comment>
    <sub-class-of type="text/plain"/>
    <icon name="canfield-solitaire"/>
    <glob pattern="*.canfield"/>
  </mime-type>
</mime-info>
