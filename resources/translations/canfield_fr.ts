<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR" sourcelanguage="en">
<context>
    <name></name>
    <message>
        <source>The option {option} has a missing or unexpected value.</source>
        <translation>L’option {option} a une valeur manquante ou inattendue.</translation>
    </message>
    <message>
        <source>Unknown argument {argument}. See canfield --help.</source>
        <translation>L’argument {argument} est inconnu. Consultez canfield --help.</translation>
    </message>
    <message>
        <source>Unknown language {name}: choose from {known}.</source>
        <translation>Langue inconnue&#xa0;: {name}. Choisissez parmi {known}.</translation>
    </message>
    <message>
        <source>Open the game</source>
        <translation>Ouvre le jeu</translation>
    </message>
    <message>
        <source>A deal number, any link with deal=N, or an export to import</source>
        <translation>Un numéro de donne, un lien contenant deal=N, ou un export à importer</translation>
    </message>
    <message>
        <source>Open all that follows as a link, and explain a bad one in the window</source>
        <translation>Ouvre tout ce qui suit comme un lien&#xa0;; s’il est incorrect, la fenêtre dit pourquoi</translation>
    </message>
    <message>
        <source>Print a position</source>
        <translation>Affiche une position</translation>
    </message>
    <message>
        <source>Say which deals can be won, and how</source>
        <translation>Dit quelles donnes sont gagnables, et comment</translation>
    </message>
    <message>
        <source>Judge each move of a game</source>
        <translation>Juge chaque coup d’une partie</translation>
    </message>
    <message>
        <source>List the stored games</source>
        <translation>Liste les parties enregistrées</translation>
    </message>
    <message>
        <source>The same, as an option</source>
        <translation>La même chose, sous forme d’option</translation>
    </message>
    <message>
        <source>Moves to play first, such as s,w1,rf,13x2</source>
        <translation>Coups à jouer d’abord, par exemple s,w1,rf,13x2</translation>
    </message>
    <message>
        <source>Paint the window into a PNG file and exit</source>
        <translation>Dessine la fenêtre dans un fichier PNG, puis quitte</translation>
    </message>
    <message>
        <source>CPU seconds for each deal (10 by default)</source>
        <translation>Secondes de calcul par donne (10 par défaut)</translation>
    </message>
    <message>
        <source>Number of processes (1 by default)</source>
        <translation>Nombre de processus (1 par défaut)</translation>
    </message>
    <message>
        <source>Print JSON, one object a line</source>
        <translation>Écrit du JSON, un objet par ligne</translation>
    </message>
    <message>
        <source>Language (French by default)</source>
        <translation>Langue (le français par défaut)</translation>
    </message>
    <message>
        <source>Print the version</source>
        <translation>Affiche la version</translation>
    </message>
    <message>
        <source>Print this help</source>
        <translation>Affiche cette aide</translation>
    </message>
    <message>
        <source>Other commands:</source>
        <translation>Autres commandes&#xa0;:</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>Usage&#xa0;:</translation>
    </message>
    <message>
        <source>Arguments:</source>
        <translation>Arguments&#xa0;:</translation>
    </message>
    <message numerus="yes">
        <source>%n stored game(s) cannot be read.</source>
        <translation>
            <numerusform>%n partie enregistrée est illisible.</numerusform>
            <numerusform>%n parties enregistrées sont illisibles.</numerusform>
        </translation>
    </message>
    <message>
        <source>A newer version of Canfield wrote this file, which is left untouched: {path}</source>
        <translation>Ce fichier vient d’une version plus récente de Canfield, et n’a pas été modifié&#xa0;: {path}</translation>
    </message>
    <message>
        <source>This file is damaged: {path}</source>
        <translation>Ce fichier est endommagé&#xa0;: {path}</translation>
    </message>
    <message>
        <source>This file cannot be opened: {path}</source>
        <translation>Impossible d’ouvrir ce fichier&#xa0;: {path}</translation>
    </message>
    <message>
        <source>The picture cannot be written to {path}: {reason}</source>
        <translation>Impossible d’écrire l’image dans {path}&#xa0;: {reason}</translation>
    </message>
    <message>
        <source>{path} already exists and is not a PNG picture. It is left as it is.</source>
        <translation>{path} existe déjà et n’est pas une image PNG. Ce fichier est laissé tel quel.</translation>
    </message>
    <message>
        <source>Legal moves</source>
        <translation>Coups permis</translation>
    </message>
    <message>
        <source>Base rank: {rank}</source>
        <translation>Rang de base&#xa0;: {rank}</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagnée</translation>
    </message>
    <message>
        <source>Redeals left: {count}</source>
        <translation>Passages encore permis&#xa0;: {count}</translation>
    </message>
    <message>
        <source>Score: {score}</source>
        <translation>Score&#xa0;: {score}</translation>
    </message>
    <message>
        <source>deal</source>
        <translation>donne</translation>
    </message>
    <message>
        <source>Winnable: {winnable} of {total}, or {share}% (95% interval: {low}% to {high}%). Lost: {lost}. Unknown: {unknown}.</source>
        <translation>Gagnables&#xa0;: {winnable} sur {total}, soit {share}&#xa0;% (intervalle à 95&#xa0;%&#xa0;: de {low}&#xa0;% à {high}&#xa0;%). Perdues&#xa0;: {lost}. Indéterminées&#xa0;: {unknown}.</translation>
    </message>
    <message>
        <source>.</source>
        <comment>decimal separator</comment>
        <translation>,</translation>
    </message>
    <message>
        <source>{text} is not one deal. Write a range as 100-200.</source>
        <translation>{text} ne désigne pas une seule donne. Pour un intervalle, écrivez par exemple 100-200.</translation>
    </message>
    <message>
        <source>The range {range} ends before it starts.</source>
        <translation>L’intervalle {range} finit avant de commencer.</translation>
    </message>
    <message>
        <source>--time-limit takes a positive number of seconds, not {text}.</source>
        <translation>--time-limit attend un nombre de secondes positif, et non {text}.</translation>
    </message>
    <message>
        <source>--jobs takes a whole number from 1 to {most}, not {text}.</source>
        <translation>--jobs attend un nombre entier de 1 à {most}, et non {text}.</translation>
    </message>
    <message>
        <source>To win, {advice}.</source>
        <translation>Pour gagner, {advice}.</translation>
    </message>
    <message>
        <source>drag the card: a click would send it up</source>
        <translation>faites glisser la carte&#xa0;: un clic la ferait monter</translation>
    </message>
    <message>
        <source>{card} from the reserve</source>
        <translation>{card} de la réserve</translation>
    </message>
    <message>
        <source>play {move}</source>
        <translation>posez {move}</translation>
    </message>
    <message>
        <source>send {card} up</source>
        <translation>montez {card}</translation>
    </message>
    <message>
        <source>{action}: {reason}</source>
        <translation>{action}&#xa0;: {reason}</translation>
    </message>
    <message>
        <source>draw: the stock has cards that you have not seen</source>
        <translation>piochez&#xa0;: il reste dans la pioche des cartes que vous n’avez pas vues</translation>
    </message>
    <message>
        <source>draw: it is best to see more of the stock before you play {card}</source>
        <translation>piochez&#xa0;: mieux vaut voir la suite de la pioche avant de jouer {card}</translation>
    </message>
    <message>
        <source>draw</source>
        <translation>piochez</translation>
    </message>
    <message>
        <source>turn the waste over</source>
        <translation>retournez la défausse</translation>
    </message>
    <message>
        <source>{click}: a card that can be played is further on</source>
        <translation>{click}&#xa0;: une carte jouable se trouve plus loin</translation>
    </message>
    <message>
        <source>draw {times} to reach {card}</source>
        <translation>piochez {times} pour atteindre {card}</translation>
    </message>
    <message>
        <source>draw to the end: {card} comes on a later pass</source>
        <translation>piochez jusqu’au bout&#xa0;: {card} sortira à un autre passage</translation>
    </message>
    <message>
        <source>draw to the end: {card} comes on the next pass</source>
        <translation>piochez jusqu’au bout&#xa0;: {card} sortira au prochain passage</translation>
    </message>
    <message>
        <source>turn the waste over, then draw {times} to reach {card}</source>
        <translation>retournez la défausse, puis piochez {times} pour atteindre {card}</translation>
    </message>
    <message>
        <source>once</source>
        <translation>une fois</translation>
    </message>
    <message>
        <source>twice</source>
        <translation>deux fois</translation>
    </message>
    <message>
        <source>three times</source>
        <translation>trois fois</translation>
    </message>
    <message>
        <source>{count} times</source>
        <translation>{count} fois</translation>
    </message>
    <message>
        <source>that finishes the game</source>
        <translation>toutes les cartes pourront alors monter</translation>
    </message>
    <message>
        <source>that frees a column for {card}</source>
        <translation>cela libère une colonne pour {card}</translation>
    </message>
    <message>
        <source>joining two columns over the base rank frees one for {card}</source>
        <translation>réunir deux colonnes par-dessus le rang de base en libère une pour {card}</translation>
    </message>
    <message>
        <source>building on the base rank will let you join two columns</source>
        <translation>en jouant sur le rang de base, vous pourrez réunir deux colonnes</translation>
    </message>
    <message>
        <source>the run comes apart at the base rank, so that {card} can start its foundation</source>
        <translation>la suite se défait au rang de base, et {card} pourra commencer sa fondation</translation>
    </message>
    <message>
        <source>that uncovers {card}, which can then go up</source>
        <translation>cela découvre {card}, qui pourra monter</translation>
    </message>
    <message>
        <source>{card} can then go on it</source>
        <translation>{card} pourra s’y poser</translation>
    </message>
    <message>
        <source>that shifts the stock, so as to reach {card}</source>
        <translation>cela décale la pioche, et permet d’atteindre {card}</translation>
    </message>
    <message>
        <source>a card of the reserve could lie on it</source>
        <translation>une carte de la réserve pourrait s’y poser</translation>
    </message>
    <message>
        <source>that empties a column</source>
        <translation>cela libère une colonne</translation>
    </message>
    <message>
        <source>no card needs to lie on it any more</source>
        <translation>plus aucune carte n’a besoin de s’y poser</translation>
    </message>
    <message>
        <source>that starts a foundation</source>
        <translation>cela commence une fondation</translation>
    </message>
    <message>
        <source>that makes one more card up</source>
        <translation>c’est une carte de plus sur les fondations</translation>
    </message>
    <message>
        <source>that leaves one card fewer in the waste</source>
        <translation>c’est une carte de moins dans la défausse</translation>
    </message>
    <message>
        <source>do not send {held} up: {card} is to go on it</source>
        <translation>ne montez pas {held}&#xa0;: {card} doit s’y poser</translation>
    </message>
    <message>
        <source>do not send {held} up: that would shift the stock, and hide {card}</source>
        <translation>ne montez pas {held}&#xa0;: cela décalerait la pioche, et vous manqueriez {card}</translation>
    </message>
    <message>
        <source>do not send {held} up: its place is in a column</source>
        <translation>ne montez pas {held}&#xa0;: sa place est dans une colonne</translation>
    </message>
    <message>
        <source>{held} will go up afterwards</source>
        <translation>{held} montera plus tard</translation>
    </message>
    <message>
        <source>do not send {held} up: that would shift the next pass</source>
        <translation>ne montez pas {held}&#xa0;: cela décalerait le prochain passage</translation>
    </message>
    <message>
        <source>do not send {held} up: a card of the reserve could lie on it</source>
        <translation>ne montez pas {held}&#xa0;: une carte de la réserve pourrait s’y poser</translation>
    </message>
    <message numerus="yes">
        <source>you can still send %n card(s) up</source>
        <translation>
            <numerusform>vous pouvez encore monter %n carte</numerusform>
            <numerusform>vous pouvez encore monter %n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>the aim is to put every card in order in the columns</source>
        <translation>le but est de ranger toutes les cartes dans les colonnes</translation>
    </message>
    <message>
        <source>{card} and {other}</source>
        <translation>{card} et {other}</translation>
    </message>
    <message>
        <source>{card} will only leave the reserve afterwards</source>
        <translation>{card} ne sortira de la réserve qu’ensuite</translation>
    </message>
    <message>
        <source>the aim is to play {cards} too, before {card} leaves the reserve</source>
        <translation>le but est de jouer aussi {cards} avant de sortir {card} de la réserve</translation>
    </message>
    <message>
        <source>the aim is to get {card} out of the reserve</source>
        <translation>le but est de sortir {card} de la réserve</translation>
    </message>
    <message>
        <source>the aim is to send {card} up from the reserve</source>
        <translation>le but est de monter {card} de la réserve</translation>
    </message>
    <message>
        <source>the aim is to free a column for {card} from the reserve</source>
        <translation>le but est de libérer une colonne pour {card} de la réserve</translation>
    </message>
    <message>
        <source>the aim is to send {card} up</source>
        <translation>le but est de monter {card}</translation>
    </message>
    <message>
        <source>{aim}, by way of {cards}</source>
        <translation>{aim}, en passant par {cards}</translation>
    </message>
    <message>
        <source>that uncovers {card}</source>
        <translation>cela découvre {card}</translation>
    </message>
    <message>
        <source>the reserve will be empty</source>
        <translation>la réserve sera vide</translation>
    </message>
    <message>
        <source>you will see the reserve’s next card</source>
        <translation>vous verrez la carte suivante de la réserve</translation>
    </message>
    <message>
        <source>{card} can follow</source>
        <translation>{card} pourra suivre</translation>
    </message>
    <message>
        <source>Solution shown</source>
        <translation>Solution montrée</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Bloquée</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>Abandonnée</translation>
    </message>
    <message>
        <source>Impossible</source>
        <translation>Impossible</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>ace</source>
        <translation>as</translation>
    </message>
    <message>
        <source>jack</source>
        <translation>valet</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>dame</translation>
    </message>
    <message>
        <source>king</source>
        <translation>roi</translation>
    </message>
    <message>
        <source>clubs</source>
        <translation>trèfle</translation>
    </message>
    <message>
        <source>diamonds</source>
        <translation>carreau</translation>
    </message>
    <message>
        <source>hearts</source>
        <translation>cœur</translation>
    </message>
    <message>
        <source>spades</source>
        <translation>pique</translation>
    </message>
    <message>
        <source>{rank} of {suit}</source>
        <translation>{rank} de {suit}</translation>
    </message>
    <message>
        <source>the {card}</source>
        <comment>ace</comment>
        <translation>l’{card}</translation>
    </message>
    <message>
        <source>the {card}</source>
        <comment>queen</comment>
        <translation>la {card}</translation>
    </message>
    <message>
        <source>the {card}</source>
        <translation>le {card}</translation>
    </message>
    <message>
        <source>Column {number}</source>
        <translation>Colonne {number}</translation>
    </message>
    <message>
        <source>Foundation {number}</source>
        <translation>Fondation {number}</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>Pioche</translation>
    </message>
    <message>
        <source>Waste</source>
        <translation>Défausse</translation>
    </message>
    <message>
        <source>Reserve</source>
        <translation>Réserve</translation>
    </message>
    <message>
        <source>No pass left</source>
        <translation>Pioche épuisée</translation>
    </message>
    <message>
        <source>One pass only</source>
        <translation>Un seul passage</translation>
    </message>
    <message>
        <source>Pass {place} of {count}</source>
        <translation>Passage {place}&#xa0;sur&#xa0;{count}</translation>
    </message>
    <message numerus="yes">
        <source>%n more pass(es)</source>
        <translation>
            <numerusform>Encore %n passage</numerusform>
            <numerusform>Encore %n passages</numerusform>
        </translation>
    </message>
    <message>
        <source>Last pass</source>
        <translation>Dernier passage</translation>
    </message>
    <message numerus="yes">
        <source>Draws %n card(s)</source>
        <translation>
            <numerusform>Par %n carte</numerusform>
            <numerusform>Par %n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>The usual game: you draw three cards at a time, as often as you like, and in a column you may build even on a card of the base rank.</source>
        <translation>Le jeu habituel&#xa0;: on pioche par trois, à volonté. Dans une colonne, on peut poser une carte même sur une carte du rang de base.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>As Standard, but harder: in a column, no card goes on a card of the base rank.</source>
        <translation>Comme Standard, mais plus difficile&#xa0;: dans une colonne, rien ne se pose sur une carte du rang de base.</translation>
    </message>
    <message>
        <source>Draw one</source>
        <translation>Une carte</translation>
    </message>
    <message>
        <source>Whole columns</source>
        <translation>Colonnes entières</translation>
    </message>
    <message>
        <source>Superior</source>
        <translation>Supérieur</translation>
    </message>
    <message>
        <source>Rush</source>
        <translation>Express</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Arc-en-ciel</translation>
    </message>
    <message>
        <source>Storehouse</source>
        <translation>Entrepôt</translation>
    </message>
    <message>
        <source>Chameleon</source>
        <translation>Caméléon</translation>
    </message>
    <message>
        <source>Casino</source>
        <translation>Casino</translation>
    </message>
    <message>
        <source>In a column, no card goes on a base-rank card.</source>
        <translation>Dans une colonne, rien ne se pose sur une carte du rang de base.</translation>
    </message>
    <message>
        <source>The stock turns one card at a time.</source>
        <translation>La pioche retourne une seule carte à la fois.</translation>
    </message>
    <message>
        <source>Only a whole column moves to another, and no card goes on a base-rank card.</source>
        <translation>Une colonne ne se déplace qu’en entier, et rien ne se pose sur une carte du rang de base.</translation>
    </message>
    <message>
        <source>The whole reserve is face up, and you fill an empty column as you like.</source>
        <translation>Toute la réserve est visible, et vous remplissez une colonne vide comme vous voulez.</translation>
    </message>
    <message>
        <source>You go through the stock three times, turning three cards, then two, then one.</source>
        <translation>Vous parcourez la pioche trois fois, en retournant trois cartes, puis deux, puis une.</translation>
    </message>
    <message>
        <source>Columns descend in any suit, but you go through the stock once, card by card.</source>
        <translation>Les colonnes descendent sans tenir compte de la couleur, mais vous ne parcourez la pioche qu’une fois, carte par carte.</translation>
    </message>
    <message>
        <source>The twos start the foundations, columns descend by suit, and you go through the stock three times, card by card.</source>
        <translation>Les 2 ouvrent les fondations, les colonnes descendent dans la même famille, et vous parcourez la pioche trois fois, carte par carte.</translation>
    </message>
    <message>
        <source>Three columns descend in any suit, the reserve has 12 cards, and you go through the stock once, card by card.</source>
        <translation>Trois colonnes descendent sans tenir compte de la couleur, la réserve a 12 cartes, et vous ne parcourez la pioche qu’une fois, carte par carte.</translation>
    </message>
    <message>
        <source>You go through the stock once, card by card, and play for the score: a win is rare.</source>
        <translation>Vous ne parcourez la pioche qu’une fois, carte par carte, et vous jouez pour le score&#xa0;: la victoire est rare.</translation>
    </message>
    <message>
        <source>Game no. {deal}</source>
        <translation>Partie n° {deal}</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n coup</numerusform>
            <numerusform>%n coups</numerusform>
        </translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>en_GB</source>
        <comment>the locale that gives dates their form</comment>
        <translation>fr_FR</translation>
    </message>
    <message>
        <source>{day} {month} {year}</source>
        <translation>{day} {month} {year}</translation>
    </message>
    <message>
        <source>1</source>
        <comment>the first day of a month</comment>
        <translation>1er</translation>
    </message>
    <message>
        <source>{card} and its run</source>
        <translation>{card} et sa suite</translation>
    </message>
    <message>
        <source>{card} to its foundation</source>
        <translation>{card} sur sa fondation</translation>
    </message>
    <message>
        <source>{card} on {other}</source>
        <translation>{card} sur {other}</translation>
    </message>
    <message>
        <source>{card} to an empty column</source>
        <translation>{card} dans une colonne vide</translation>
    </message>
    <message>
        <source>Draw.</source>
        <translation>Piochez.</translation>
    </message>
    <message>
        <source>Turn the waste over.</source>
        <translation>Retournez la défausse.</translation>
    </message>
    <message>
        <source>Send {card} up.</source>
        <translation>Montez {card}.</translation>
    </message>
    <message>
        <source>Play {move}.</source>
        <translation>Posez {move}.</translation>
    </message>
    <message>
        <source>The waste is turned over.</source>
        <translation>La défausse est retournée.</translation>
    </message>
    <message>
        <source>The deal number {number} is too large: the last deal is {last}.</source>
        <translation>Le numéro de donne {number} est trop grand&#xa0;: les donnes s’arrêtent à {last}.</translation>
    </message>
    <message>
        <source>The deal number {number} is negative: deals start at 1.</source>
        <translation>Le numéro de donne {number} est négatif&#xa0;: les donnes commencent à 1.</translation>
    </message>
    <message>
        <source>There is no deal zero: deals start at 1.</source>
        <translation>Il n’y a pas de donne zéro&#xa0;: les donnes commencent à 1.</translation>
    </message>
    <message>
        <source>“{text}”</source>
        <translation>«&#xa0;{text}&#xa0;»</translation>
    </message>
    <message>
        <source>1,000</source>
        <comment>shows the thousands separator</comment>
        <translation>1&#xa0;000</translation>
    </message>
    <message>
        <source>No link can name these rules: they are not a known variant.</source>
        <translation>Aucun lien ne peut désigner ces règles&#xa0;: ce n’est pas une variante connue.</translation>
    </message>
    <message>
        <source>This game has too many moves for a link: the limit is {limit}.</source>
        <translation>Cette partie compte trop de coups pour tenir dans un lien&#xa0;: la limite est de {limit}.</translation>
    </message>
    <message>
        <source>Move {place} of the list, {move}, is illegal. {reason}</source>
        <translation>Le coup n°&#xa0;{place} de la liste, {move}, est interdit. {reason}</translation>
    </message>
    <message>
        <source>Two different deals: {first} and {second}.</source>
        <translation>Deux donnes différentes sont indiquées&#xa0;: {first} et {second}.</translation>
    </message>
    <message>
        <source>This link names no deal: “deal=” is missing.</source>
        <translation>Ce lien n’indique aucune donne&#xa0;: il y manque «&#xa0;deal=&#xa0;».</translation>
    </message>
    <message>
        <source>Two different rules: {first} and {second}.</source>
        <translation>Deux variantes différentes sont indiquées&#xa0;: {first} et {second}.</translation>
    </message>
    <message>
        <source>Two different lists of moves: {first} and {second}.</source>
        <translation>Deux listes de coups différentes sont indiquées&#xa0;: {first} et {second}.</translation>
    </message>
    <message>
        <source>The deal number is missing.</source>
        <translation>Il manque le numéro de la donne.</translation>
    </message>
    <message>
        <source>{text} is not a deal number.</source>
        <translation>{text} n’est pas un numéro de donne.</translation>
    </message>
    <message>
        <source>Too many moves: the limit is {limit}.</source>
        <translation>Il y a trop de coups&#xa0;: la limite est de {limit}.</translation>
    </message>
    <message>
        <source>This text is too long to be a deal or a link.</source>
        <translation>Ce texte est trop long pour être un numéro de donne ou un lien.</translation>
    </message>
    <message>
        <source>Move {place} of the list, {move}, is not written as a move.</source>
        <translation>Le coup n°&#xa0;{place} de la liste, {move}, est mal écrit.</translation>
    </message>
    <message>
        <source>The stock and the waste are empty.</source>
        <translation>La pioche et la défausse sont vides.</translation>
    </message>
    <message>
        <source>That was the last pass: the waste cannot be turned over.</source>
        <translation>C’était le dernier passage&#xa0;: la défausse ne se retourne plus.</translation>
    </message>
    <message>
        <source>Under these rules, there is no such column.</source>
        <translation>Dans cette variante, cette colonne n’existe pas.</translation>
    </message>
    <message>
        <source>The pile does not hold enough cards.</source>
        <translation>Cette pile n’a pas assez de cartes.</translation>
    </message>
    <message>
        <source>Only the top card of this pile can be played.</source>
        <translation>Seule la carte du dessus peut être jouée.</translation>
    </message>
    <message>
        <source>A card never leaves its foundation.</source>
        <translation>Une carte ne quitte jamais sa fondation.</translation>
    </message>
    <message>
        <source>Cards go to a foundation or to another column.</source>
        <translation>Une carte se pose sur une fondation ou sur une autre colonne.</translation>
    </message>
    <message>
        <source>Cards go to the foundations one at a time.</source>
        <translation>Les cartes montent une à une sur les fondations.</translation>
    </message>
    <message>
        <source>Foundations rise by suit from the base rank.</source>
        <translation>Une fondation part du rang de base et monte dans la même famille.</translation>
    </message>
    <message>
        <source>Columns descend in alternating colours.</source>
        <translation>Une colonne descend en alternant rouge et noir.</translation>
    </message>
    <message>
        <source>Under these rules, columns descend by suit.</source>
        <translation>Dans cette variante, une colonne descend dans la même famille.</translation>
    </message>
    <message>
        <source>Columns descend one rank at a time, in any suit.</source>
        <translation>Les colonnes descendent d’un rang à la fois, quelle que soit la couleur.</translation>
    </message>
    <message>
        <source>Under these rules, only a whole column moves to another.</source>
        <translation>Dans cette variante, une colonne ne se déplace qu’en entier.</translation>
    </message>
    <message>
        <source>Under these rules, no card goes on a base-rank card.</source>
        <translation>Dans cette variante, rien ne se pose sur une carte du rang de base.</translation>
    </message>
    <message>
        <source>Impossible rules: building must be one of {known}, not {value}.</source>
        <translation>Règles impossibles&#xa0;: building doit être choisi parmi {known}, et non {value}.</translation>
    </message>
    <message>
        <source>Impossible rules: draw_shrinks needs a number of passes.</source>
        <translation>Règles impossibles&#xa0;: draw_shrinks demande un nombre de passages (passes).</translation>
    </message>
    <message>
        <source>Impossible rules: {field} must be a whole number, {least} or more, not {value}.</source>
        <translation>Règles impossibles&#xa0;: {field} doit être un nombre entier, {least} ou plus, et non {value}.</translation>
    </message>
    <message>
        <source>Impossible rules: {field} must be a whole number, {least} to {most}, not {value}.</source>
        <translation>Règles impossibles&#xa0;: {field} doit être un nombre entier de {least} à {most}, et non {value}.</translation>
    </message>
    <message>
        <source>Unknown rules {name}: choose from {known}.</source>
        <translation>La variante {name} n’existe pas. Choisissez parmi {known}.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n carte</numerusform>
            <numerusform>%n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>empty, base rank: {rank}</source>
        <translation>vide, rang de base&#xa0;: {rank}</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vide</translation>
    </message>
    <message>
        <source>{card} has nowhere to go.</source>
        <translation>{card} ne peut aller nulle part.</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Nouvelle partie</translation>
    </message>
    <message>
        <source>&amp;Deal of the day</source>
        <translation>Donne du &amp;jour</translation>
    </message>
    <message>
        <source>&amp;Choose a deal…</source>
        <translation>&amp;Choisir une donne…</translation>
    </message>
    <message>
        <source>Winnable, &amp;easy</source>
        <translation>Gagnable, &amp;facile</translation>
    </message>
    <message>
        <source>Winnable, &amp;medium</source>
        <translation>Gagnable, &amp;moyenne</translation>
    </message>
    <message>
        <source>Winnable, &amp;hard</source>
        <translation>Gagnable, &amp;difficile</translation>
    </message>
    <message>
        <source>&amp;Replay the deal</source>
        <translation>&amp;Rejouer la donne</translation>
    </message>
    <message>
        <source>&amp;My games</source>
        <translation>&amp;Mes parties</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Statistiques</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Copy the link to the deal</source>
        <translation>&amp;Copier le lien de la donne</translation>
    </message>
    <message>
        <source>Copy the &amp;link to the position</source>
        <translation>Copier le lien de la &amp;position</translation>
    </message>
    <message>
        <source>&amp;Tutorial and lessons</source>
        <translation>&amp;Tutoriel et leçons</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Piocher</translation>
    </message>
    <message>
        <source>Send the safe cards up</source>
        <translation>Monter les cartes sûres</translation>
    </message>
    <message>
        <source>Draw to a card already seen</source>
        <translation>Piocher jusqu’à une carte déjà vue</translation>
    </message>
    <message>
        <source>Winning move</source>
        <translation>Coup gagnant</translation>
    </message>
    <message>
        <source>Show the solution</source>
        <translation>Montrer la solution</translation>
    </message>
    <message>
        <source>Go back to the last winnable position</source>
        <translation>Revenir à la dernière position gagnable</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Son</translation>
    </message>
    <message>
        <source>sees hidden cards</source>
        <translation>voit les cartes cachées</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>&amp;Paste a link or a number</source>
        <translation>C&amp;oller un lien ou un numéro</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Indice</translation>
    </message>
    <message>
        <source>Can I still &amp;win?</source>
        <translation>Puis-je encore &amp;gagner&#xa0;?</translation>
    </message>
    <message>
        <source>Cards &amp;already seen</source>
        <translation>Cartes &amp;déjà vues</translation>
    </message>
    <message>
        <source>At &amp;random</source>
        <translation>Au &amp;hasard</translation>
    </message>
    <message>
        <source>&amp;Kind of new game</source>
        <translation>&amp;Type de nouvelle partie</translation>
    </message>
    <message>
        <source>Ca&amp;lendar…</source>
        <translation>Ca&amp;lendrier…</translation>
    </message>
    <message>
        <source>&amp;Variant…</source>
        <translation>&amp;Variante…</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>E&amp;xporter…</translation>
    </message>
    <message>
        <source>&amp;Review the game</source>
        <translation>&amp;Analyser la partie</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>Plein é&amp;cran</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Préférences…</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>Placer dans le Dock</translation>
    </message>
    <message>
        <source>Close the window</source>
        <translation>Fermer la fenêtre</translation>
    </message>
    <message>
        <source>&amp;Rules of the game</source>
        <translation>&amp;Règles du jeu</translation>
    </message>
    <message>
        <source>Player’s &amp;guide</source>
        <translation>&amp;Guide du jeu</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>À &amp;propos</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Partie</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;Advice</source>
        <translation>&amp;Conseils</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>A&amp;ffichage</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenêtre</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Aide</translation>
    </message>
    <message>
        <source>the draw</source>
        <translation>la pioche</translation>
    </message>
    <message>
        <source>Undone: {move}.</source>
        <translation>Coup annulé&#xa0;: {move}.</translation>
    </message>
    <message>
        <source>You are holding {card}.</source>
        <translation>Vous tenez {card}.</translation>
    </message>
    <message>
        <source>The game cannot start. {cause}</source>
        <translation>Le jeu ne peut pas démarrer. {cause}</translation>
    </message>
    <message>
        <source>It needs Windows 10 version 1809 or newer.</source>
        <translation>Il lui faut Windows 10 version 1809 ou une version plus récente.</translation>
    </message>
    <message>
        <source>One of its parts, or a system library, cannot be loaded: {error}</source>
        <translation>Un de ses composants, ou une bibliothèque du système, ne se charge pas&#xa0;: {error}</translation>
    </message>
    <message>
        <source>The display {name} does not answer.</source>
        <translation>L’affichage {name} ne répond pas.</translation>
    </message>
    <message>
        <source>There is no display for the window: DISPLAY and WAYLAND_DISPLAY are not set.</source>
        <translation>Aucun écran pour afficher la fenêtre&#xa0;: ni DISPLAY ni WAYLAND_DISPLAY ne sont définis.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Yes, you can still win</source>
        <translation>Oui, vous pouvez encore gagner</translation>
    </message>
    <message>
        <source>No, this position is lost</source>
        <translation>Non, cette position est perdue</translation>
    </message>
    <message>
        <source>You can win from here. Drawing is what lost the game.</source>
        <translation>À partir d’ici, vous pouvez encore gagner. C’est en piochant que vous aviez perdu la partie.</translation>
    </message>
    <message>
        <source>You can win from here. The move that lost the game: {move}.</source>
        <translation>À partir d’ici, vous pouvez encore gagner. Le coup perdant est montré en rouge&#xa0;: {move}.</translation>
    </message>
    <message>
        <source>With every card known, hidden or not, no sequence of moves wins from here.</source>
        <translation>Au vu de toutes les cartes, même cachées, aucune suite de coups ne gagne.</translation>
    </message>
    <message>
        <source>You made no mistake: no sequence of moves wins it.</source>
        <translation>Vous n’y êtes pour rien&#xa0;: aucune suite de coups ne permet de la gagner.</translation>
    </message>
    <message>
        <source>Not every card can go up, but each one that does adds to your score.</source>
        <translation>Toutes les cartes ne peuvent pas monter, mais chacune de celles qui montent améliore votre score.</translation>
    </message>
    <message>
        <source>This deal could never be won</source>
        <translation>Cette donne était perdue d’avance</translation>
    </message>
    <message>
        <source>This game is already on the table.</source>
        <translation>Cette partie est déjà sur la table.</translation>
    </message>
    <message>
        <source>This cannot be opened</source>
        <translation>Ouverture impossible</translation>
    </message>
    <message>
        <source>Here is this deal, as you left it.</source>
        <translation>Voici cette donne, telle que vous l’aviez laissée.</translation>
    </message>
    <message>
        <source>The link cannot be copied</source>
        <translation>Impossible de copier le lien</translation>
    </message>
    <message>
        <source>This deal can be won.</source>
        <translation>Cette donne est gagnable.</translation>
    </message>
    <message>
        <source>Try the medium level</source>
        <translation>Passer au niveau moyen</translation>
    </message>
    <message>
        <source>Try the hard level</source>
        <translation>Passer au niveau difficile</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendrier</translation>
    </message>
    <message>
        <source>Play it again</source>
        <translation>La rejouer</translation>
    </message>
    <message>
        <source>Come back tomorrow, or play a day that you missed.</source>
        <translation>Revenez demain, ou rattrapez un jour que vous avez manqué.</translation>
    </message>
    <message>
        <source>You have already won today’s deal</source>
        <translation>Vous avez déjà gagné la donne du jour</translation>
    </message>
    <message>
        <source>The link to the deal is copied.</source>
        <translation>Le lien de la donne a été copié.</translation>
    </message>
    <message>
        <source>The link to the position is copied.</source>
        <translation>Le lien de la position a été copié.</translation>
    </message>
    <message>
        <source>Looking for a winnable deal…</source>
        <translation>Recherche d’une donne gagnable…</translation>
    </message>
    <message>
        <source>About Canfield</source>
        <translation>À propos de Canfield</translation>
    </message>
    <message>
        <source>The solitaire that knows whether you can still win, and how. It never uses the network.</source>
        <translation>La réussite qui sait si vous pouvez encore gagner, et comment. Elle n’utilise jamais le réseau.</translation>
    </message>
    <message>
        <source>It uses Qt {qt} and PySide6 {pyside}, © The Qt Company Ltd and other contributors, under the GNU LGPL version 3, and Python {python}, © Python Software Foundation, under the PSF licence.</source>
        <translation>Ce jeu utilise Qt {qt} et PySide6 {pyside}, © The Qt Company Ltd et autres contributeurs, sous licence GNU LGPL version 3, ainsi que Python {python}, © Python Software Foundation, sous licence PSF.</translation>
    </message>
    <message>
        <source>&amp;Licences</source>
        <translation>&amp;Licences</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licences</translation>
    </message>
    <message>
        <source>Choose a deal</source>
        <translation>Choisir une donne</translation>
    </message>
    <message>
        <source>Type a deal &amp;number, or paste a link:</source>
        <translation>Saisissez un &amp;numéro de donne ou collez un lien&#xa0;:</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manuel</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>Guide</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Stratégie</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Clavier</translation>
    </message>
    <message>
        <source>No card is safe to send up: {card} could still be of use where it is.</source>
        <translation>Aucune carte ne peut monter sans risque&#xa0;: {card} peut encore servir en jeu.</translation>
    </message>
    <message>
        <source>No card can go up to a foundation for now.</source>
        <translation>Aucune carte ne peut monter sur une fondation pour l’instant.</translation>
    </message>
    <message>
        <source>No move in sight can take this game any further.</source>
        <translation>Aucun coup en vue ne peut faire avancer cette partie.</translation>
    </message>
    <message>
        <source>Another move. {advice}</source>
        <translation>Autre possibilité. {advice}</translation>
    </message>
    <message>
        <source>{advice} No other move is useful.</source>
        <translation>{advice} Il n’y a pas d’autre coup utile.</translation>
    </message>
    <message>
        <source>Cards already seen</source>
        <translation>Cartes déjà vues</translation>
    </message>
    <message>
        <source>card not yet seen</source>
        <translation>carte pas encore vue</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Donne</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Unassisted win</source>
        <translation>Victoire sans filet</translation>
    </message>
    <message>
        <source>{deal} (late)</source>
        <translation>{deal} (en retard)</translation>
    </message>
    <message>
        <source>Deal of {day}</source>
        <translation>Donne du {day}</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>Mes parties</translation>
    </message>
    <message>
        <source>All results</source>
        <translation>Tous les résultats</translation>
    </message>
    <message>
        <source>All variants</source>
        <translation>Toutes les variantes</translation>
    </message>
    <message>
        <source>&amp;Deals of the day</source>
        <translation>&amp;Donnes du jour</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <translation>&amp;Analyser</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n partie</numerusform>
            <numerusform>%n parties</numerusform>
        </translation>
    </message>
    <message>
        <source>Each game is kept here from its first move, to be resumed, reviewed or replayed.</source>
        <translation>Dès son premier coup, chaque partie est gardée ici&#xa0;: vous pourrez la reprendre, l’analyser ou la rejouer.</translation>
    </message>
    <message>
        <source>No game matches these filters.</source>
        <translation>Aucune partie ne correspond à ces filtres.</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Mois précédent</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Mois suivant</translation>
    </message>
    <message>
        <source>Deals of the day</source>
        <translation>Donnes du jour</translation>
    </message>
    <message>
        <source>Total won</source>
        <translation>Total des victoires</translation>
    </message>
    <message>
        <source>{day}: you have won this deal.</source>
        <translation>{day}&#xa0;: vous avez gagné cette donne.</translation>
    </message>
    <message>
        <source>{day}: you have won this deal, with hidden cards seen or moves given.</source>
        <translation>{day}&#xa0;: vous avez gagné cette donne, avec des cartes cachées vues ou des coups fournis.</translation>
    </message>
    <message>
        <source>{day}: you have won this deal late.</source>
        <translation>{day}&#xa0;: vous avez gagné cette donne en retard.</translation>
    </message>
    <message>
        <source>{day}: you have tried this deal, and it can be won.</source>
        <translation>{day}&#xa0;: vous avez tenté cette donne. Elle est gagnable.</translation>
    </message>
    <message>
        <source>{day}: today’s deal is waiting for you.</source>
        <translation>{day}&#xa0;: la donne du jour vous attend.</translation>
    </message>
    <message>
        <source>{day}: an unassisted win.</source>
        <translation>{day}&#xa0;: victoire sans filet.</translation>
    </message>
    <message>
        <source>{day}: this day is still to come.</source>
        <translation>{day}&#xa0;: cette donne n’est pas encore disponible.</translation>
    </message>
    <message>
        <source>{day}: you can play this deal late. It will not add to your streak.</source>
        <translation>{day}&#xa0;: vous pouvez jouer cette donne en retard. Elle n’allongera pas votre série.</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>&amp;Reprendre</translation>
    </message>
    <message>
        <source>Re&amp;play</source>
        <translation>Re&amp;jouer</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jouer</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Préférences</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Burgundy</source>
        <translation>Bordeaux</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>Ardoise</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Plum</source>
        <translation>Prune</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rapides</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normales</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lentes</translation>
    </message>
    <message>
        <source>&amp;Table:</source>
        <translation>&amp;Tapis&#xa0;:</translation>
    </message>
    <message>
        <source>Card &amp;backs:</source>
        <translation>&amp;Dos des cartes&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Animations:</source>
        <translation>&amp;Animations&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Four-colour deck</source>
        <translation>Jeu à &amp;quatre couleurs</translation>
    </message>
    <message>
        <source>Large &amp;indices</source>
        <translation>&amp;Grands chiffres dans les coins</translation>
    </message>
    <message>
        <source>Put the stock on the &amp;right</source>
        <translation>Placer la pioche à d&amp;roite</translation>
    </message>
    <message>
        <source>&amp;Volume:</source>
        <translation>&amp;Volume&#xa0;:</translation>
    </message>
    <message>
        <source>Send the &amp;safe cards up after each move</source>
        <translation>&amp;Monter les cartes sûres après chaque coup</translation>
    </message>
    <message>
        <source>Show my &amp;odds of winning</source>
        <translation>Afficher mes &amp;chances de gagner</translation>
    </message>
    <message>
        <source>&amp;Hide the clock</source>
        <translation>Masquer le c&amp;hronomètre</translation>
    </message>
    <message>
        <source>Average cards up over time</source>
        <translation>Moyenne des cartes montées au fil du temps</translation>
    </message>
    <message>
        <source>Deals, in the order played</source>
        <translation>Donnes, dans l’ordre où vous les avez jouées</translation>
    </message>
    <message>
        <source>Recent results</source>
        <translation>Derniers résultats</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progrès</translation>
    </message>
    <message>
        <source>No game has ended yet. Your results will show here.</source>
        <translation>Aucune partie n’est encore terminée. Vos résultats s’afficheront ici.</translation>
    </message>
    <message>
        <source>No game has ended yet in this variant. Your results will show here.</source>
        <translation>Aucune partie n’est encore terminée dans cette variante. Vos résultats s’afficheront ici.</translation>
    </message>
    <message>
        <source>Played</source>
        <comment>games</comment>
        <translation>Jouées</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>games</comment>
        <translation>Gagnées</translation>
    </message>
    <message>
        <source>Best time, at first sight</source>
        <translation>Meilleur temps, au premier essai</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) had hints.</source>
        <translation>
            <numerusform>%n victoire avec des indices.</numerusform>
            <numerusform>%n victoires avec des indices.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) had hidden cards seen or moves given.</source>
        <translation>
            <numerusform>%n victoire avec des cartes cachées vues ou des coups fournis.</numerusform>
            <numerusform>%n victoires avec des cartes cachées vues ou des coups fournis.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n deal(s) could not be won.</source>
        <translation>
            <numerusform>%n donne était impossible.</numerusform>
            <numerusform>%n donnes étaient impossibles.</numerusform>
        </translation>
    </message>
    <message>
        <source>You won {rate} of those known to be winnable.</source>
        <translation>Vous avez gagné {rate} de celles qu’on sait gagnables.</translation>
    </message>
    <message numerus="yes">
        <source>{level}: %n won out of {played}.</source>
        <translation>
            <numerusform>{level}&#xa0;: %n gagnée sur {played}.</numerusform>
            <numerusform>{level}&#xa0;: %n gagnées sur {played}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Scores are those of your first game on each deal, at its best before you looked at any hidden card.</source>
        <translation>Chaque donne compte pour le meilleur score de votre première partie, avant tout regard sur les cartes cachées.</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Taux de réussite</translation>
    </message>
    <message>
        <source>Average score</source>
        <translation>Score moyen</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>Meilleur score</translation>
    </message>
    <message>
        <source>{rate}%</source>
        <translation>{rate}&#xa0;%</translation>
    </message>
    <message>
        <source>Current streak</source>
        <translation>Série en cours</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Meilleure série</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistiques</translation>
    </message>
    <message>
        <source>&amp;Reset…</source>
        <translation>&amp;Remettre à zéro…</translation>
    </message>
    <message>
        <source>What do you want to clear? This cannot be undone.</source>
        <translation>Que voulez-vous effacer&#xa0;? C’est définitif.</translation>
    </message>
    <message>
        <source>The &amp;statistics of all variants</source>
        <translation>Les &amp;statistiques de toutes les variantes</translation>
    </message>
    <message>
        <source>The &amp;puzzle rating</source>
        <translation>Le &amp;classement des défis</translation>
    </message>
    <message>
        <source>Games played and won, streaks, best times, the casino bank and your accuracy over time. My games and the calendar are kept, and a game in progress still counts.</source>
        <translation>Parties jouées et gagnées, séries, meilleurs temps, banque du Casino et courbe de précision. «&#xa0;Mes parties&#xa0;» et le calendrier sont conservés, et une partie en cours comptera toujours.</translation>
    </message>
    <message>
        <source>Your rating, and which puzzles you have solved or missed.</source>
        <translation>Votre classement, et la liste des défis réussis ou manqués.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Start the tutorial</source>
        <translation>Suivre le tutoriel</translation>
    </message>
    <message>
        <source>Welcome to Canfield</source>
        <translation>Bienvenue dans Canfield</translation>
    </message>
    <message>
        <source>You can go on playing. The details are in {path}</source>
        <translation>Vous pouvez continuer à jouer. Les détails se trouvent dans {path}</translation>
    </message>
    <message>
        <source>You can go on playing. The details could not be written to a file.</source>
        <translation>Vous pouvez continuer à jouer. Les détails n’ont pas pu être enregistrés.</translation>
    </message>
    <message>
        <source>An unexpected error occurred</source>
        <translation>Une erreur inattendue s’est produite</translation>
    </message>
    <message>
        <source>The file of your games was missing</source>
        <translation>Le fichier de vos parties avait disparu</translation>
    </message>
    <message>
        <source>Your games have been taken from the latest backup.</source>
        <translation>Vos parties ont été reprises de la dernière copie de secours.</translation>
    </message>
    <message>
        <source>The file of your games has been replaced</source>
        <translation>Le fichier de vos parties a été remplacé</translation>
    </message>
    <message>
        <source>To get the earlier games back, import {path}</source>
        <translation>Pour retrouver les parties d’avant, importez {path}</translation>
    </message>
    <message numerus="yes">
        <source>%n stored game(s) cannot be read</source>
        <translation>
            <numerusform>%n partie enregistrée est illisible</numerusform>
            <numerusform>%n parties enregistrées sont illisibles</numerusform>
        </translation>
    </message>
    <message>
        <source>Your other games are not affected.</source>
        <translation>Vos autres parties sont intactes.</translation>
    </message>
    <message>
        <source>The part of the game that looks for moves does not start. Try again; if it still fails, restart the game or check your antivirus.</source>
        <translation>Le programme qui cherche les coups ne démarre pas. Réessayez&#xa0;; si cela continue, relancez le jeu ou vérifiez votre antivirus.</translation>
    </message>
    <message>
        <source>The search could not be made</source>
        <translation>La recherche n’a pas pu se faire</translation>
    </message>
    <message>
        <source>This file could not be updated for this version, and is left as it was: {path}</source>
        <translation>Ce fichier n’a pas pu être mis à jour pour cette version, et reste tel qu’il était&#xa0;: {path}</translation>
    </message>
    <message>
        <source>The seen cards prove that no win is left. You can undo, or play on.</source>
        <translation>Les cartes déjà vues le prouvent&#xa0;: on ne peut plus gagner. Vous pouvez annuler, ou continuer à jouer.</translation>
    </message>
    <message>
        <source>This game is lost</source>
        <translation>Cette partie est perdue</translation>
    </message>
    <message>
        <source>No move in sight sends another card up.</source>
        <translation>Aucun coup en vue ne fait monter une carte de plus.</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>The game is as good as won</source>
        <translation>La victoire est assurée</translation>
    </message>
    <message>
        <source>All that is left is to send the cards up.</source>
        <translation>Il ne reste plus qu’à monter les cartes.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Game no. {deal} set aside</source>
        <translation>Partie n° {deal} mise de côté</translation>
    </message>
    <message>
        <source>Go back to where I was</source>
        <translation>Revenir où j’en étais</translation>
    </message>
    <message>
        <source>The deal starts again</source>
        <translation>Vous rejouez cette donne</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) up</source>
        <translation>
            <numerusform>%n carte montée</numerusform>
            <numerusform>%n cartes montées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n win(s).</source>
        <translation>
            <numerusform>Série en cours&#xa0;: %n victoire.</numerusform>
            <numerusform>Série en cours&#xa0;: %n victoires.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is how it is won</source>
        <translation>Voilà comment gagner cette donne</translation>
    </message>
    <message>
        <source>Well done, you have won!</source>
        <translation>Bravo, vous avez gagné&#xa0;!</translation>
    </message>
    <message>
        <source>This game is blocked</source>
        <translation>Cette partie est bloquée</translation>
    </message>
    <message>
        <source>Well done, an unassisted win!</source>
        <translation>Bravo, victoire sans filet&#xa0;!</translation>
    </message>
    <message>
        <source>No move takes the game any further.</source>
        <translation>Plus aucun coup ne fait avancer la partie.</translation>
    </message>
    <message>
        <source>Deal of the day won late.</source>
        <translation>Donne du jour gagnée en retard.</translation>
    </message>
    <message numerus="yes">
        <source>Deal of the day won %n day(s) in a row.</source>
        <translation>
            <numerusform>Donne du jour gagnée %n jour de suite.</numerusform>
            <numerusform>Donne du jour gagnée %n jours de suite.</numerusform>
        </translation>
    </message>
    <message>
        <source>Deal of the day won.</source>
        <translation>Donne du jour gagnée.</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Partager</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>button</comment>
        <translation>Analyser</translation>
    </message>
    <message>
        <source>hidden cards</source>
        <translation>cartes cachées</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>Muet</translation>
    </message>
    <message>
        <source>Daily</source>
        <comment>deal</comment>
        <translation>Du jour</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>The result and the link are copied.</source>
        <translation>Le résultat et le lien ont été copiés.</translation>
    </message>
    <message>
        <source>The game is over, with a score of {score}</source>
        <translation>Partie terminée, avec un score de {score}</translation>
    </message>
    <message>
        <source>Nobody could have sent more cards up on this deal.</source>
        <translation>Personne n’aurait pu monter plus de cartes sur cette donne.</translation>
    </message>
    <message numerus="yes">
        <source>At best, %n card(s) could have gone up.</source>
        <translation>
            <numerusform>Au mieux, %n carte pouvait monter.</numerusform>
            <numerusform>Au mieux, %n cartes pouvaient monter.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least %n card(s) could have gone up.</source>
        <translation>
            <numerusform>Il était possible de monter au moins %n carte.</numerusform>
            <numerusform>Il était possible de monter au moins %n cartes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your games are not being saved</source>
        <translation>Vos parties ne sont pas enregistrées</translation>
    </message>
    <message>
        <source>Every game that could be read is back. The old file is kept as {path}</source>
        <translation>Toutes les parties encore lisibles ont été récupérées. L’ancien fichier est conservé ici&#xa0;: {path}</translation>
    </message>
    <message>
        <source>The file of your games was damaged</source>
        <translation>Le fichier de vos parties était endommagé</translation>
    </message>
    <message>
        <source>The bank, the records and accuracy are now counted more fairly: some figures may have changed.</source>
        <translation>La banque, les records et la précision sont désormais comptés de façon plus juste&#xa0;: certains chiffres ont pu changer.</translation>
    </message>
    <message>
        <source>All your games are here</source>
        <translation>Toutes vos parties sont là</translation>
    </message>
    <message>
        <source>The disk is full. Play on: saving resumes once there is room in {path}</source>
        <translation>Le disque est plein. Continuez à jouer&#xa0;: l’enregistrement reprendra dès qu’il y aura de la place dans {path}</translation>
    </message>
    <message>
        <source>Play on: saving resumes once another program lets go of {path}</source>
        <translation>Vous pouvez continuer à jouer. L’enregistrement reprendra dès qu’un autre programme aura libéré {path}</translation>
    </message>
    <message>
        <source>You can go on playing, but Canfield cannot write to {path}</source>
        <translation>Vous pouvez continuer à jouer, mais Canfield ne peut pas écrire dans {path}</translation>
    </message>
    <message>
        <source>Card table</source>
        <translation>Table de jeu</translation>
    </message>
    <message>
        <source>Cards up</source>
        <translation>Montées</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Banque</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Chances</translation>
    </message>
    <message>
        <source>Deal of the day, {day}</source>
        <translation>Donne du {day}</translation>
    </message>
    <message>
        <source>Winnable deal of {day}</source>
        <translation>Donne gagnable du {day}</translation>
    </message>
    <message>
        <source>Winnable deal, {level} level</source>
        <translation>Donne gagnable, niveau {level}</translation>
    </message>
    <message>
        <source>Game lost</source>
        <translation>Partie perdue</translation>
    </message>
    <message>
        <source>Hidden cards seen</source>
        <translation>Cartes cachées vues</translation>
    </message>
    <message>
        <source>Moves given</source>
        <translation>Coups fournis</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Le disque est plein.</translation>
    </message>
    <message>
        <source>The command could not finish. {reason}</source>
        <translation>La commande n’a pas pu aller à son terme. {reason}</translation>
    </message>
    <message>
        <source>A worker process was stopped, perhaps for want of memory, at deal {deal}.</source>
        <translation>Un processus de calcul a été arrêté, peut-être faute de mémoire, à la donne {deal}.</translation>
    </message>
    <message>
        <source>This link may end with {short} or with {long}. Keep only the link itself.</source>
        <translation>Ce lien peut se terminer par {short} ou par {long}. Ne gardez que le lien lui-même.</translation>
    </message>
    <message>
        <source>winnable</source>
        <translation>gagnable</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>perdue</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>inconnu</translation>
    </message>
    <message>
        <source>bad luck</source>
        <translation>malchance</translation>
    </message>
    <message numerus="yes">
        <source>You won this game, despite %n fault(s).</source>
        <translation>
            <numerusform>Vous avez gagné cette partie, malgré %n faute.</numerusform>
            <numerusform>Vous avez gagné cette partie, malgré %n fautes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Even with every card known, this deal could not be won.</source>
        <translation>Même en connaissant toutes les cartes, cette donne était impossible à gagner.</translation>
    </message>
    <message>
        <source>This game is lost; in hindsight, it could still be won before move {ply}.</source>
        <translation>La partie est perdue&#xa0;; avec le recul, elle était encore gagnable avant le coup&#xa0;{ply}.</translation>
    </message>
    <message>
        <source>In hindsight, it is move {ply} that lost the game.</source>
        <translation>Avec le recul, c’est au coup&#xa0;{ply} que la partie a été perdue.</translation>
    </message>
    <message>
        <source>You score {own} and the coach {coach}; with every card known, the best is {best}.</source>
        <translation>Votre score est de {own}, celui du coach de {coach}&#xa0;; avec le recul, le maximum était de {best}.</translation>
    </message>
    <message>
        <source>You score {own} and the coach {coach}; with every card known, one can score {best}.</source>
        <translation>Votre score est de {own}, celui du coach de {coach}&#xa0;; avec le recul, on pouvait atteindre {best}.</translation>
    </message>
    <message>
        <source>There was a better move.</source>
        <translation>Il y avait mieux à faire.</translation>
    </message>
    <message>
        <source>You drew.</source>
        <translation>Vous avez pioché.</translation>
    </message>
    <message>
        <source>You turned the waste over.</source>
        <translation>Vous avez retourné la défausse.</translation>
    </message>
    <message>
        <source>You sent {card} up.</source>
        <translation>Vous avez monté {card}.</translation>
    </message>
    <message>
        <source>You played {move}.</source>
        <translation>Vous avez posé {move}.</translation>
    </message>
    <message>
        <source>losing move</source>
        <translation>coup perdant</translation>
    </message>
    <message>
        <source>good draw</source>
        <translation>bonne pioche</translation>
    </message>
    <message>
        <source>bad draw</source>
        <translation>mauvaise pioche</translation>
    </message>
    <message>
        <source>good card</source>
        <translation>bonne carte</translation>
    </message>
    <message>
        <source>bad card</source>
        <translation>mauvaise carte</translation>
    </message>
    <message>
        <source>From the cards seen: {before} to {after}</source>
        <translation>Chances selon les cartes vues&#xa0;: {before}&#xa0;→&#xa0;{after}</translation>
    </message>
    <message>
        <source>Odds from the cards seen: {odds}</source>
        <translation>Chances selon les cartes vues&#xa0;: {odds}</translation>
    </message>
    <message>
        <source>In hindsight, this move loses the game</source>
        <translation>Avec le recul, ce coup perd la partie</translation>
    </message>
    <message>
        <source>In hindsight, with every card known</source>
        <translation>Avec le recul, en connaissant toutes les cartes</translation>
    </message>
    <message>
        <source>The cards that you had seen did not show it.</source>
        <translation>Les cartes déjà vues ne permettaient pas de le savoir.</translation>
    </message>
    <message>
        <source>What this move turns up is in your favour.</source>
        <translation>Ici, le hasard vous a souri.</translation>
    </message>
    <message>
        <source>What this move turns up is against you, through no fault of yours.</source>
        <translation>Ici, le hasard a joué contre vous, et vous n’y êtes pour rien.</translation>
    </message>
    <message>
        <source>End of the line</source>
        <translation>Fin de la suite</translation>
    </message>
    <message>
        <source>Step {step} of {count}</source>
        <translation>Étape {step} sur {count}</translation>
    </message>
    <message>
        <source>Draw {count} times.</source>
        <translation>Piochez {count} fois.</translation>
    </message>
    <message>
        <source>The game is won.</source>
        <translation>La partie est gagnée.</translation>
    </message>
    <message>
        <source>This line gets {card} out of the reserve.</source>
        <translation>Cette suite fait sortir {card} de la réserve.</translation>
    </message>
    <message>
        <source>inaccuracy</source>
        <translation>imprécision</translation>
    </message>
    <message>
        <source>In hindsight, bad luck lost it at move {ply}, after a fault at move {fault}.</source>
        <translation>Avec le recul&#xa0;: une faute au coup {fault}, puis une malchance fatale au coup {ply}.</translation>
    </message>
    <message>
        <source>In hindsight, bad luck lost the game at move {ply}.</source>
        <translation>Avec le recul, la partie a été perdue par malchance, au coup&#xa0;{ply}.</translation>
    </message>
    <message>
        <source>mistake</source>
        <translation>erreur</translation>
    </message>
    <message>
        <source>blunder</source>
        <translation>gaffe</translation>
    </message>
    <message>
        <source>This game is lost, but the analysis cannot tell if it ever could be won.</source>
        <translation>Cette partie est perdue, mais l’analyse ne peut pas dire si elle était gagnable.</translation>
    </message>
    <message>
        <source>The analysis cannot tell whether this game can still be won.</source>
        <translation>L’analyse ne peut pas dire si cette partie est encore gagnable.</translation>
    </message>
    <message>
        <source>Accuracy: {accuracy} out of 100</source>
        <translation>Précision&#xa0;: {accuracy} sur 100</translation>
    </message>
    <message>
        <source>You won this game.</source>
        <translation>Vous avez gagné cette partie.</translation>
    </message>
    <message>
        <source>This game can still be won.</source>
        <translation>Cette partie peut encore être gagnée.</translation>
    </message>
    <message>
        <source>This game has too many moves to analyse: the limit is {limit}.</source>
        <translation>Cette partie compte trop de coups pour être analysée&#xa0;: la limite est de {limit}.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) could not be saved</source>
        <translation>
            <numerusform>%n partie n’a pas pu être enregistrée</numerusform>
            <numerusform>%n parties n’ont pas pu être enregistrées</numerusform>
        </translation>
    </message>
    <message>
        <source>If you quit now, your latest moves will be lost.</source>
        <translation>Si vous quittez maintenant, vos derniers coups seront perdus.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Quitter quand même</translation>
    </message>
    <message>
        <source>Keep Canfield open</source>
        <translation>Laisser Canfield ouvert</translation>
    </message>
    <message>
        <source>Play this variant</source>
        <translation>Jouer cette variante</translation>
    </message>
    <message>
        <source>Game panel</source>
        <translation>Panneau de la partie</translation>
    </message>
    <message>
        <source>Go on from here</source>
        <translation>Continuer d’ici</translation>
    </message>
    <message>
        <source>Let me try</source>
        <translation>À moi d’essayer</translation>
    </message>
    <message>
        <source>That is how it is won.</source>
        <translation>Voilà comment gagner cette partie.</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Coup précédent</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Coup suivant</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>the moves, as a film</comment>
        <translation>Lecture</translation>
    </message>
    <message>
        <source>Speed: {speed}</source>
        <translation>Vitesse&#xa0;: {speed}</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Barre d’outils</translation>
    </message>
    <message>
        <source>My mistakes</source>
        <translation>Mes erreurs</translation>
    </message>
    <message>
        <source>This game has no move to review yet.</source>
        <translation>Cette partie n’a pas encore de coup à analyser.</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Erreur suivante</translation>
    </message>
    <message>
        <source>Your turn. This is a new game: the one reviewed stays as it was.</source>
        <translation>À vous de jouer. La partie d’origine reste intacte.</translation>
    </message>
    <message>
        <source>luck</source>
        <translation>hasard</translation>
    </message>
    <message>
        <source>your odds</source>
        <translation>vos chances</translation>
    </message>
    <message>
        <source>winnable, in hindsight</source>
        <translation>gagnable, avec le recul</translation>
    </message>
    <message>
        <source>Move {ply}: {label}</source>
        <translation>Coup {ply}&#xa0;: {label}</translation>
    </message>
    <message>
        <source>Graph of the game</source>
        <translation>Courbe de la partie</translation>
    </message>
    <message>
        <source>Close the review</source>
        <translation>Fermer l’analyse</translation>
    </message>
    <message>
        <source>Previous moment</source>
        <translation>Moment clé précédent</translation>
    </message>
    <message>
        <source>The game is being analysed…</source>
        <translation>Analyse de la partie en cours…</translation>
    </message>
    <message>
        <source>This game is too long to analyse (over {limit} moves).</source>
        <translation>Cette partie est trop longue pour être analysée (plus de {limit} coups).</translation>
    </message>
    <message>
        <source>Find better</source>
        <translation>Trouvez mieux</translation>
    </message>
    <message>
        <source>See the better play</source>
        <translation>Voir la bonne suite</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>Retour à l’analyse</translation>
    </message>
    <message>
        <source>Replay from here</source>
        <translation>Rejouer d’ici</translation>
    </message>
    <message>
        <source>The analysis could not be finished, but you can step through the game.</source>
        <translation>L’analyse n’a pas pu aboutir, mais vous pouvez parcourir la partie.</translation>
    </message>
    <message>
        <source>Every card is up.</source>
        <translation>Toutes les cartes sont montées.</translation>
    </message>
    <message>
        <source>Last position</source>
        <translation>Dernière position</translation>
    </message>
    <message>
        <source>Move {ply} of {count}</source>
        <translation>Coup {ply} sur {count}</translation>
    </message>
    <message>
        <source>Instead of move {ply}</source>
        <translation>À la place du coup {ply}</translation>
    </message>
    <message>
        <source>Your chances go from {first} at the deal to {last} at the end.</source>
        <translation>Vos chances passent de {first} au départ à {last} à la fin.</translation>
    </message>
    <message>
        <source>Left and Right step through the moves, Up and Down the key moments.</source>
        <translation>Les flèches gauche et droite parcourent les coups&#xa0;; les flèches haut et bas, les moments clés.</translation>
    </message>
    <message>
        <source>The base rank</source>
        <translation>Le rang de base</translation>
    </message>
    <message>
        <source>The aim is to send all 52 cards up to the four foundations. Each one starts with the base rank, which changes with the deal: here, 5.</source>
        <translation>Le but est de monter les 52 cartes sur les quatre fondations. Chacune commence au rang de base, qui change à chaque donne&#xa0;: ici, le 5.</translation>
    </message>
    <message>
        <source>Click or tap the 5 of clubs.</source>
        <translation>Cliquez sur le 5 de trèfle, ou touchez-le.</translation>
    </message>
    <message>
        <source>The foundations</source>
        <translation>Les fondations</translation>
    </message>
    <message>
        <source>The cards that you draw stay in view on the felt. In a game, click a bright one to draw that far.</source>
        <translation>Les cartes piochées restent affichées sur le tapis. En cours de partie, cliquez sur une carte claire pour piocher jusque-là.</translation>
    </message>
    <message>
        <source>Once the reserve has run out, any card or run may fill an empty column.</source>
        <translation>Une fois la réserve épuisée, toute carte ou suite peut occuper une colonne vide.</translation>
    </message>
    <message>
        <source>Put the 4 of hearts in the empty column, to uncover the queen.</source>
        <translation>Posez le 4 de cœur dans la colonne vide, pour découvrir la dame.</translation>
    </message>
    <message>
        <source>A right-click sends up all the safe cards: those that no other needs to lie on.</source>
        <translation>Un clic droit monte toutes les cartes sûres&#xa0;: celles dont aucune autre n’a besoin pour se poser.</translation>
    </message>
    <message>
        <source>Right-click the table, tap the felt twice or press A, and win!</source>
        <translation>Faites un clic droit (ou un double appui sur le tapis, ou A), et gagnez&#xa0;!</translation>
    </message>
    <message>
        <source>The right-click</source>
        <translation>Le clic droit</translation>
    </message>
    <message>
        <source>You know the rules. A few short lessons show how to win more often.</source>
        <translation>Vous connaissez les règles. Quelques courtes leçons montrent comment gagner plus souvent.</translation>
    </message>
    <message>
        <source>A foundation rises in one suit, and goes on past the king: 5, 6, 7… queen, king, ace, 2, 3, 4.</source>
        <translation>Une fondation monte dans la même famille, et continue après le roi&#xa0;: 5, 6, 7… dame, roi, as, 2, 3, 4.</translation>
    </message>
    <message>
        <source>Send the 6 of clubs up.</source>
        <translation>Montez le 6 de trèfle.</translation>
    </message>
    <message>
        <source>The columns</source>
        <translation>Les colonnes</translation>
    </message>
    <message>
        <source>The four columns go down, alternating red and black. A click plays a card for you; dragging it lets you choose where.</source>
        <translation>Les quatre colonnes descendent en alternant rouge et noir. D’un clic, une carte trouve seule sa place&#xa0;; en la faisant glisser, c’est vous qui choisissez.</translation>
    </message>
    <message>
        <source>Drag the 9 of spades onto the 10 of diamonds.</source>
        <translation>Faites glisser le 9 de pique sur le 10 de carreau.</translation>
    </message>
    <message>
        <source>A king on an ace</source>
        <translation>Un roi sur un as</translation>
    </message>
    <message>
        <source>A column does not stop at the ace: it goes on with a king of the other colour.</source>
        <translation>Une colonne ne s’arrête pas à l’as&#xa0;: elle continue avec un roi de l’autre couleur.</translation>
    </message>
    <message>
        <source>Put the king of clubs on the ace of hearts.</source>
        <translation>Posez le roi de trèfle sur l’as de cœur.</translation>
    </message>
    <message>
        <source>The reserve</source>
        <translation>La réserve</translation>
    </message>
    <message>
        <source>The cards that you have just played came from the reserve. Try to empty it: its top card also fills any column that you clear.</source>
        <translation>Vos premières cartes venaient de la réserve. Cherchez à l’épuiser&#xa0;: sa carte du dessus remplit aussi toute colonne que vous videz.</translation>
    </message>
    <message>
        <source>Put the 8 of hearts on the 9 of spades, and watch the reserve.</source>
        <translation>Posez le 8 de cœur sur le 9 de pique, et regardez la réserve.</translation>
    </message>
    <message>
        <source>Moving a group</source>
        <translation>Déplacer une suite</translation>
    </message>
    <message>
        <source>The 7 of hearts has filled the gap. Any card of a column can move, together with the cards that cover it.</source>
        <translation>Le 7 de cœur a pris la place libre. Toute carte d’une colonne peut se déplacer, avec celles qui la recouvrent.</translation>
    </message>
    <message>
        <source>Take the 10 of diamonds, at the top of its column, to the jack of clubs.</source>
        <translation>Prenez le 10 de carreau, en haut de sa colonne, et posez-le sur le valet de trèfle.</translation>
    </message>
    <message>
        <source>The stock</source>
        <translation>La pioche</translation>
    </message>
    <message>
        <source>Click the stock.</source>
        <translation>Cliquez sur la pioche.</translation>
    </message>
    <message>
        <source>Send the 6 of hearts up.</source>
        <translation>Montez le 6 de cœur.</translation>
    </message>
    <message>
        <source>Undo and Hint</source>
        <translation>Annuler et Indice</translation>
    </message>
    <message>
        <source>Press Hint (or H), then play that move.</source>
        <translation>Appuyez sur Indice (ou sur H), puis jouez ce coup.</translation>
    </message>
    <message>
        <source>Leave the tutorial</source>
        <translation>Quitter le tutoriel</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translation>Tutoriel</translation>
    </message>
    <message>
        <source>Back to my game</source>
        <translation>Revenir à ma partie</translation>
    </message>
    <message>
        <source>The table after a few moves: the stock, the waste, the reserve, four columns and four foundations. Here the base rank is {rank}.</source>
        <translation>La table après quelques coups&#xa0;: la pioche, la défausse, la réserve, quatre colonnes et quatre fondations. Ici, le rang de base est le {rank}.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Foundations</source>
        <translation>Fondations</translation>
    </message>
    <message>
        <source>Tried</source>
        <translation>Tentée</translation>
    </message>
    <message>
        <source>Won late</source>
        <translation>Gagnée en retard</translation>
    </message>
    <message>
        <source>Won, hidden cards seen</source>
        <translation>Gagnée, cartes cachées vues</translation>
    </message>
    <message>
        <source>English</source>
        <comment>the name of this language, as the menu lists it</comment>
        <translation>Français</translation>
    </message>
    <message>
        <source>A J Q K</source>
        <comment>the indices of ace, jack, queen and king</comment>
        <translation>A V D R</translation>
    </message>
    <message>
        <source>{cause}, and the reserve was waiting for it.</source>
        <translation>{cause}, et la réserve l’attendait.</translation>
    </message>
    <message>
        <source>{moved} takes the place where {card} could have gone</source>
        <translation>{moved} prend la place où pouvait aller {card}</translation>
    </message>
    <message>
        <source>{moved} fills the empty column where {card} could have gone</source>
        <translation>{moved} occupe la colonne vide où pouvait aller {card}</translation>
    </message>
    <message>
        <source>{moved} blocks {card}, which could have gone up</source>
        <translation>{moved} bloque {card}, qui aurait pu monter</translation>
    </message>
    <message>
        <source>you draw past {card}, which you could have played</source>
        <translation>vous laissez passer {card}, que vous pouviez jouer</translation>
    </message>
    <message>
        <source>you draw past {card}: drawing will not bring it back</source>
        <translation>vous laissez passer {card}, que la pioche ne ramènera pas</translation>
    </message>
    <message>
        <source>{card} could wait: you had not yet seen the whole stock</source>
        <translation>{card} pouvait attendre&#xa0;: vous n’aviez pas encore vu toute la pioche</translation>
    </message>
    <message>
        <source>draw without playing {card}</source>
        <translation>piocher sans jouer {card}</translation>
    </message>
    <message>
        <source>For the score, it was better to {play}.</source>
        <translation>Pour le score, il valait mieux {play}.</translation>
    </message>
    <message>
        <source>To win, you could {play}.</source>
        <translation>Pour gagner, vous pouviez {play}.</translation>
    </message>
    <message>
        <source>It was better to {play}.</source>
        <translation>Il valait mieux {play}.</translation>
    </message>
    <message>
        <source>an {rank} hidden in the reserve</source>
        <comment>ace</comment>
        <translation>un {rank} caché dans la réserve</translation>
    </message>
    <message>
        <source>an {rank} hidden in the reserve</source>
        <comment>8</comment>
        <translation>un {rank} caché dans la réserve</translation>
    </message>
    <message>
        <source>a {rank} hidden in the reserve</source>
        <comment>queen</comment>
        <translation>une {rank} cachée dans la réserve</translation>
    </message>
    <message>
        <source>a {rank} hidden in the reserve</source>
        <translation>un {rank} caché dans la réserve</translation>
    </message>
    <message>
        <source>{moved} goes up too soon: {card} could have gone on it</source>
        <translation>{moved} monte trop tôt&#xa0;: {card} aurait pu s’y poser</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) will no longer come up</source>
        <translation>
            <numerusform>%n carte ne sortira plus</numerusform>
            <numerusform>%n cartes ne sortiront plus</numerusform>
        </translation>
    </message>
    <message>
        <source>you draw too soon: {effect}</source>
        <translation>vous piochez trop tôt&#xa0;: {effect}</translation>
    </message>
    <message>
        <source>you shift the stock before you have seen it all: {effect}</source>
        <translation>vous décalez la pioche avant de l’avoir vue en entier&#xa0;: {effect}</translation>
    </message>
    <message>
        <source>this move shifts the stock: {effect}</source>
        <translation>ce coup décale la pioche&#xa0;: {effect}</translation>
    </message>
    <message>
        <source>{card} no longer comes up at the right time</source>
        <translation>{card} ne sort plus au bon moment</translation>
    </message>
    <message>
        <source>the play that brought up {card} no longer works</source>
        <translation>l’enchaînement qui faisait sortir {card} ne marche plus</translation>
    </message>
    <message>
        <source>{card} no longer comes up</source>
        <translation>{card} ne sort plus</translation>
    </message>
    <message>
        <source>{card} no longer comes up without a detour</source>
        <translation>{card} ne sort plus sans détour</translation>
    </message>
    <message numerus="yes">
        <source>the reserve’s next card will have only %n chance(s) in {hidden} of leaving at once, instead of {better}</source>
        <translation>
            <numerusform>après ce coup, la prochaine carte de la réserve a %n chance sur {hidden} de sortir aussitôt, au lieu de {better}</numerusform>
            <numerusform>après ce coup, la prochaine carte de la réserve a %n chances sur {hidden} de sortir aussitôt, au lieu de {better}</numerusform>
        </translation>
    </message>
    <message>
        <source>the reserve’s next card will have no chance of leaving at once, instead of {better} in {hidden}</source>
        <translation>la prochaine carte de la réserve n’aura plus aucune chance de sortir aussitôt, alors qu’elle en avait {better} sur {hidden}</translation>
    </message>
    <message>
        <source>go on drawing</source>
        <comment>infinitive</comment>
        <translation>continuer à piocher</translation>
    </message>
    <message>
        <source>send up {card}</source>
        <comment>infinitive</comment>
        <translation>monter {card}</translation>
    </message>
    <message>
        <source>first send up {card}</source>
        <translation>monter d’abord {card}</translation>
    </message>
    <message>
        <source>play {move}</source>
        <comment>infinitive</comment>
        <translation>poser {move}</translation>
    </message>
    <message>
        <source>first play {move}</source>
        <translation>poser d’abord {move}</translation>
    </message>
    <message>
        <source>Looking at the hidden cards…</source>
        <translation>Examen des cartes cachées…</translation>
    </message>
    <message>
        <source>You can win from here. After the next move, that is no longer sure.</source>
        <translation>À partir d’ici, vous pouvez encore gagner. Après le coup suivant, ce n’est plus certain.</translation>
    </message>
    <message>
        <source>No position of this game could be proved winnable. Nothing was undone.</source>
        <translation>Impossible de dire jusqu’où cette partie était gagnable. Aucun coup n’a été annulé.</translation>
    </message>
    <message>
        <source>Hard to say</source>
        <translation>Difficile à dire</translation>
    </message>
    <message>
        <source>Drawing would bring no other card on top.</source>
        <translation>Piocher ne ferait sortir aucune autre carte.</translation>
    </message>
    <message>
        <source>Draw that far</source>
        <translation>Piocher jusque-là</translation>
    </message>
    <message>
        <source>Without this card</source>
        <translation>Sans cette carte</translation>
    </message>
    <message>
        <source>out of reach</source>
        <translation>ne sort pas</translation>
    </message>
    <message numerus="yes">
        <source>%n click(s) away</source>
        <translation>
            <numerusform>à %n clic</numerusform>
            <numerusform>à %n clics</numerusform>
        </translation>
    </message>
    <message>
        <source>on top of the waste</source>
        <translation>sur la défausse</translation>
    </message>
    <message>
        <source>playable</source>
        <translation>jouable</translation>
    </message>
    <message>
        <source>this card</source>
        <translation>cette carte</translation>
    </message>
    <message>
        <source>Drawing alone will not bring {card} on top: another card has to be played first.</source>
        <translation>{card} ne sortira pas en piochant&#xa0;: il faut d’abord jouer une autre carte.</translation>
    </message>
    <message>
        <source>Drawing will not bring {card} on top in this pass.</source>
        <translation>{card} ne sortira pas à ce passage.</translation>
    </message>
    <message>
        <source>your best score</source>
        <translation>votre meilleur score</translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n&#xa0;indice</numerusform>
            <numerusform>%n&#xa0;indices</numerusform>
        </translation>
    </message>
    <message>
        <source>moves given</source>
        <translation>coups fournis</translation>
    </message>
    <message>
        <source>hidden cards seen</source>
        <translation>cartes cachées vues</translation>
    </message>
    <message>
        <source>your longest streak</source>
        <translation>votre plus longue série</translation>
    </message>
    <message>
        <source>your fastest win</source>
        <translation>votre victoire la plus rapide</translation>
    </message>
    <message>
        <source>That is {records}!</source>
        <translation>C’est {records}&#xa0;!</translation>
    </message>
    <message>
        <source>See why</source>
        <translation>Voir pourquoi</translation>
    </message>
    <message>
        <source>Copied!</source>
        <translation>Copié&#xa0;!</translation>
    </message>
    <message>
        <source>There is a way to win from here.</source>
        <translation>Il existe au moins un chemin vers la victoire.</translation>
    </message>
    <message>
        <source>No way to win was found, and no proof that there is none. Play on!</source>
        <translation>La recherche n’a pas trouvé comment gagner, mais rien ne prouve que ce soit impossible. Tentez votre chance&#xa0;!</translation>
    </message>
    <message>
        <source>Solution: {place} of {count}</source>
        <translation>Solution&#xa0;: {place} sur {count}</translation>
    </message>
    <message>
        <source>New</source>
        <comment>game</comment>
        <translation>Nouvelle</translation>
    </message>
    <message>
        <source>Can I win?</source>
        <translation>Gagnable&#xa0;?</translation>
    </message>
    <message>
        <source>Next moment</source>
        <translation>Moment suivant</translation>
    </message>
    <message>
        <source>List the puzzles</source>
        <translation>Liste les défis</translation>
    </message>
    <message>
        <source>&amp;Puzzles</source>
        <translation>&amp;Défis</translation>
    </message>
    <message>
        <source>M&amp;y mistakes</source>
        <translation>Mes &amp;erreurs</translation>
    </message>
    <message>
        <source>Look before you play</source>
        <translation>Regarder avant de jouer</translation>
    </message>
    <message>
        <source>Mind how the groups shift</source>
        <translation>Décaler les groupes</translation>
    </message>
    <message>
        <source>Hold a card back</source>
        <translation>Retenir une carte</translation>
    </message>
    <message>
        <source>Split a column</source>
        <translation>Couper une colonne</translation>
    </message>
    <message>
        <source>Join two columns</source>
        <translation>Réunir deux colonnes</translation>
    </message>
    <message>
        <source>A card that fits on a column may take a place that you need.</source>
        <translation>Une carte posée sur une colonne peut prendre une place dont vous aurez besoin.</translation>
    </message>
    <message>
        <source>Each card played from the waste changes which others come up.</source>
        <translation>Chaque carte jouée de la défausse change celles qui sortiront ensuite.</translation>
    </message>
    <message>
        <source>A card that could go up may be needed in a column.</source>
        <translation>Une carte qui pourrait monter est parfois plus utile dans une colonne.</translation>
    </message>
    <message>
        <source>Part of a column can move, and uncover the card beneath it.</source>
        <translation>Déplacer une partie d’une colonne découvre la carte du dessous.</translation>
    </message>
    <message>
        <source>A card of the base rank can take another, even a whole column.</source>
        <translation>Une carte du rang de base peut en accueillir une autre, et même toute une colonne.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Défi réussi&#xa0;!</translation>
    </message>
    <message>
        <source>You have found it</source>
        <translation>Vous avez trouvé</translation>
    </message>
    <message>
        <source>The win is out of reach</source>
        <translation>La victoire est hors d’atteinte</translation>
    </message>
    <message>
        <source>Win the game</source>
        <translation>Gagnez la partie</translation>
    </message>
    <message>
        <source>Free the reserve’s card</source>
        <translation>Libérez la carte de la réserve</translation>
    </message>
    <message>
        <source>The reserve is blocked</source>
        <translation>La réserve est bloquée</translation>
    </message>
    <message>
        <source>The next card to play is {card}. Another hint shows the solution.</source>
        <translation>La prochaine carte à jouer est {card}. Un indice de plus montre la solution.</translation>
    </message>
    <message>
        <source>No card is hidden. Play until only sending cards up is left.</source>
        <translation>Aucune carte n’est cachée. Jouez jusqu’à n’avoir plus qu’à monter les cartes.</translation>
    </message>
    <message>
        <source>{card} has left the reserve.</source>
        <translation>{card} a quitté la réserve.</translation>
    </message>
    <message>
        <source>Only sending cards up is left.</source>
        <translation>Il ne reste qu’à monter les cartes.</translation>
    </message>
    <message>
        <source>The idea: put {card} on {key}, of the base rank, to join two columns.</source>
        <translation>L’idée&#xa0;: poser {card} sur {key}, du rang de base, pour réunir deux colonnes.</translation>
    </message>
    <message>
        <source>The idea: keep {key} from going up, so as to put {card} on it.</source>
        <translation>L’idée&#xa0;: ne pas monter {key} tout de suite, pour y poser {card}.</translation>
    </message>
    <message>
        <source>The idea: keep {key} for {card}, instead of putting {rival} on it.</source>
        <translation>L’idée&#xa0;: garder {key} pour {card}, au lieu d’y poser {rival}.</translation>
    </message>
    <message>
        <source>The idea: do not put {card} on {key}, which had to go up.</source>
        <translation>L’idée&#xa0;: ne pas poser {card} sur {key}, qui devait monter.</translation>
    </message>
    <message>
        <source>The idea: play {key} first, which shifts the stock and brings {card}.</source>
        <translation>L’idée&#xa0;: jouer d’abord {key}, ce qui décale la pioche et fait sortir {card}.</translation>
    </message>
    <message>
        <source>The idea: do not play {key} first, or {card} would no longer come up.</source>
        <translation>L’idée&#xa0;: ne pas jouer {key} trop tôt, sans quoi {card} ne sortait plus de la pioche.</translation>
    </message>
    <message>
        <source>The idea: move {card} to uncover {key}.</source>
        <translation>L’idée&#xa0;: déplacer {card} pour dégager {key}.</translation>
    </message>
    <message>
        <source>Second try, unrated.</source>
        <translation>Deuxième essai, hors classement.</translation>
    </message>
    <message>
        <source>Another try, unrated.</source>
        <translation>Nouvel essai, hors classement.</translation>
    </message>
    <message>
        <source>Difficulty {difficulty}</source>
        <translation>Difficulté {difficulty}</translation>
    </message>
    <message>
        <source>unrated try</source>
        <translation>essai hors classement</translation>
    </message>
    <message>
        <source>Your rating {rating}</source>
        <translation>Classement {rating}</translation>
    </message>
    <message>
        <source>Today {score}</source>
        <translation>Aujourd’hui {score}</translation>
    </message>
    <message>
        <source>{solved} of {tried}</source>
        <translation>{solved} sur {tried}</translation>
    </message>
    <message>
        <source>Solved</source>
        <comment>puzzle</comment>
        <translation>Réussi</translation>
    </message>
    <message>
        <source>Solved later</source>
        <translation>Réussi plus tard</translation>
    </message>
    <message>
        <source>Missed</source>
        <comment>puzzle</comment>
        <translation>Manqué</translation>
    </message>
    <message>
        <source>Under way</source>
        <comment>puzzle</comment>
        <translation>En cours</translation>
    </message>
    <message>
        <source>All themes</source>
        <translation>Tous les thèmes</translation>
    </message>
    <message>
        <source>No theme stands out as your weakest yet.</source>
        <translation>Pour l’instant, aucun thème ne vous résiste plus que les autres.</translation>
    </message>
    <message>
        <source>Your weakest theme: “{theme}”, with {score} at the first try.</source>
        <translation>Votre point faible&#xa0;: «&#xa0;{theme}&#xa0;», avec {score} du premier coup.</translation>
    </message>
    <message>
        <source>This puzzle will come back another day.</source>
        <translation>Ce défi reviendra un autre jour.</translation>
    </message>
    <message>
        <source>Puzzle no. {number}</source>
        <translation>Défi n° {number}</translation>
    </message>
    <message>
        <source>Another hint will count as a miss.</source>
        <translation>Un indice de plus comptera comme un échec.</translation>
    </message>
    <message>
        <source>Play it, or empty a column for it to fill.</source>
        <translation>Jouez-la, ou videz une colonne pour qu’elle y descende.</translation>
    </message>
    <message>
        <source>You drew too soon: a card had to be played first.</source>
        <translation>Vous piochez trop tôt&#xa0;: il fallait d’abord jouer une carte.</translation>
    </message>
    <message>
        <source>It was still possible before you played {move}.</source>
        <translation>C’était encore possible avant de jouer {move}.</translation>
    </message>
    <message>
        <source>Draw as far as {card}.</source>
        <translation>Piochez pour faire sortir {card}.</translation>
    </message>
    <message>
        <source>This names both a deal and a puzzle. Keep only one of them.</source>
        <translation>Ce texte désigne à la fois une donne et un défi. N’en gardez qu’un.</translation>
    </message>
    <message>
        <source>Two different puzzles: {first} and {second}.</source>
        <translation>Deux défis différents&#xa0;: {first} et {second}.</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Défi</translation>
    </message>
    <message>
        <source>There is no puzzle {name}: their numbers go from 1 to {last}.</source>
        <translation>Il n’y a pas de défi {name}&#xa0;: les numéros vont de 1 à {last}.</translation>
    </message>
    <message>
        <source>The solution</source>
        <translation>La solution</translation>
    </message>
    <message>
        <source>Play on as a game</source>
        <translation>Continuer en partie</translation>
    </message>
    <message>
        <source>Skip</source>
        <comment>puzzle</comment>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Copy the link</source>
        <translation>Copier le lien</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>See the solution</source>
        <translation>Voir la solution</translation>
    </message>
    <message>
        <source>The link to the puzzle is copied.</source>
        <translation>Le lien du défi est copié.</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Défi suivant</translation>
    </message>
    <message>
        <source>{points} points lost</source>
        <translation>{points} points perdus</translation>
    </message>
    <message>
        <source>last sure win</source>
        <translation>dernière position sûre</translation>
    </message>
    <message>
        <source>After this move, the analysis no longer finds a win.</source>
        <translation>Après ce coup, l’analyse ne trouve plus de victoire.</translation>
    </message>
    <message>
        <source>your cards</source>
        <translation>vos cartes</translation>
    </message>
    <message>
        <source>best play</source>
        <translation>meilleur jeu</translation>
    </message>
    <message>
        <source>Cards up: {own}, against {best} for the best play</source>
        <translation>Cartes montées&#xa0;: {own}, contre {best} pour le meilleur jeu</translation>
    </message>
    <message>
        <source>Write all games and progress to a file</source>
        <translation>Écrit les parties et la progression dans un fichier</translation>
    </message>
    <message>
        <source>Add the games and progress of a file</source>
        <translation>Ajoute les parties et la progression d’un fichier</translation>
    </message>
    <message>
        <source>An export or, for an import, a games.sqlite3</source>
        <translation>Un export ou, pour importer, un fichier games.sqlite3</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importer…</translation>
    </message>
    <message>
        <source>The name of a file is missing. See canfield --help.</source>
        <translation>Il manque le nom du fichier. Voir canfield --help.</translation>
    </message>
    <message>
        <source>This file does not exist: {path}</source>
        <translation>Ce fichier n’existe pas&#xa0;: {path}</translation>
    </message>
    <message>
        <source>This file is neither an export nor a Canfield database: {path}</source>
        <translation>Ce fichier n’est ni un export ni une base de parties de Canfield&#xa0;: {path}</translation>
    </message>
    <message>
        <source>This file is incomplete or damaged. Please copy it again: {path}</source>
        <translation>Ce fichier est incomplet ou endommagé. Copiez-le de nouveau&#xa0;: {path}</translation>
    </message>
    <message>
        <source>This file is past the limit of {megabytes} MB or {games} games: {path}</source>
        <translation>Ce fichier dépasse la limite de {megabytes} Mo ou de {games} parties&#xa0;: {path}</translation>
    </message>
    <message>
        <source>Only an earlier export can be replaced. Please choose another name than {path}</source>
        <translation>Seul un export précédent peut être remplacé. Choisissez un autre nom que {path}</translation>
    </message>
    <message>
        <source>This export holds games or progress that you do not have here. Import it first, or choose another name than {path}</source>
        <translation>Cet export contient des parties ou des progrès que vous n’avez pas ici. Importez-le d’abord, ou choisissez un autre nom que {path}</translation>
    </message>
    <message>
        <source>This file cannot be written: {path}</source>
        <translation>Impossible d’écrire ce fichier&#xa0;: {path}</translation>
    </message>
    <message>
        <source>The disk is full, so this file cannot be written: {path}</source>
        <translation>Le disque est plein&#xa0;: impossible d’écrire {path}</translation>
    </message>
    <message>
        <source>Another program is using this file. Please try again: {path}</source>
        <translation>Un autre programme utilise ce fichier. Réessayez plus tard&#xa0;: {path}</translation>
    </message>
    <message>
        <source>The file of your games is damaged. Open the game to recover them: {path}</source>
        <translation>Le fichier de vos parties est endommagé. Ouvrez le jeu pour les récupérer&#xa0;: {path}</translation>
    </message>
    <message>
        <source>The work was interrupted. Please try again with this file: {path}</source>
        <translation>L’opération a été interrompue. Réessayez avec ce fichier&#xa0;: {path}</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) exported.</source>
        <translation>
            <numerusform>%n partie exportée.</numerusform>
            <numerusform>%n parties exportées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new game(s).</source>
        <translation>
            <numerusform>%n nouvelle partie.</numerusform>
            <numerusform>%n nouvelles parties.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) brought up to date.</source>
        <translation>
            <numerusform>%n partie mise à jour.</numerusform>
            <numerusform>%n parties mises à jour.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unreadable game(s) skipped.</source>
        <translation>
            <numerusform>%n partie illisible ignorée.</numerusform>
            <numerusform>%n parties illisibles ignorées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n other unreadable line(s) skipped.</source>
        <translation>
            <numerusform>%n autre ligne illisible ignorée.</numerusform>
            <numerusform>%n autres lignes illisibles ignorées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Export your games</source>
        <translation>Exporter vos parties</translation>
    </message>
    <message>
        <source>games-{date}</source>
        <translation>parties-{date}</translation>
    </message>
    <message>
        <source>Import games</source>
        <translation>Importer des parties</translation>
    </message>
    <message>
        <source>This file cannot be imported</source>
        <translation>Impossible d’importer ce fichier</translation>
    </message>
    <message>
        <source>The games and progress of “{name}” will be added to yours. Nothing is removed.</source>
        <translation>Les parties et la progression de «&#xa0;{name}&#xa0;» s’ajouteront aux vôtres. Rien n’est supprimé.</translation>
    </message>
    <message>
        <source>The games and progress that you pasted will be added to yours. Nothing is removed.</source>
        <translation>Les parties et la progression que vous avez collées s’ajouteront aux vôtres. Rien n’est supprimé.</translation>
    </message>
    <message>
        <source>Import these games?</source>
        <translation>Importer ces parties&#xa0;?</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Canfield games</source>
        <translation>Parties de Canfield</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tous les fichiers</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Export en cours…</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Import en cours…</translation>
    </message>
    <message>
        <source>{percent}% done. You can go on playing.</source>
        <translation>Avancement&#xa0;: {percent}&#xa0;%. Vous pouvez continuer à jouer.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Nothing was exported</source>
        <translation>Rien n’a été exporté</translation>
    </message>
    <message>
        <source>The import failed</source>
        <translation>L’import a échoué</translation>
    </message>
    <message>
        <source>Import it</source>
        <translation>L’importer</translation>
    </message>
    <message>
        <source>Choose another name</source>
        <translation>Choisir un autre nom</translation>
    </message>
    <message>
        <source>The file is {path}</source>
        <translation>Fichier&#xa0;: {path}</translation>
    </message>
    <message>
        <source>Export finished</source>
        <translation>Export terminé</translation>
    </message>
    <message>
        <source>Import finished</source>
        <translation>Import terminé</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Précision</translation>
    </message>
    <message>
        <source>A trend takes {least} games played out without looking at the hidden cards. So far, you have {count} whose accuracy is known.</source>
        <translation>Pour dégager une tendance, il faut {least} parties jouées jusqu’au bout sans voir les cartes cachées. Parties notées pour l’instant&#xa0;: {count}.</translation>
    </message>
    <message>
        <source>Too few games to tell</source>
        <translation>Trop peu de parties pour juger</translation>
    </message>
    <message>
        <source>You are getting better</source>
        <translation>Vous progressez</translation>
    </message>
    <message>
        <source>Your accuracy has dropped</source>
        <translation>Votre précision a baissé</translation>
    </message>
    <message>
        <source>No clear change lately</source>
        <translation>Pas de changement net ces derniers temps</translation>
    </message>
    <message>
        <source>Accuracy of {now} over your last {games} games, against {before} just before.</source>
        <translation>Précision de {now} sur vos {games} dernières parties, contre {before} juste avant.</translation>
    </message>
    <message>
        <source>From {least} deals on, your wins are compared with the coach’s.</source>
        <translation>À partir de {least} donnes, vos victoires sont comparées à celles du coach.</translation>
    </message>
    <message>
        <source>Wins on your last {deals} deals, at the first try and without looking at the hidden cards: you {own_wins}, the coach {coach_wins}.</source>
        <translation>Victoires sur vos {deals} dernières donnes, du premier coup et sans voir les cartes cachées&#xa0;: vous {own_wins}, le coach {coach_wins}.</translation>
    </message>
    <message>
        <source>Play only for the reserve</source>
        <translation>Ne jouer que pour la réserve</translation>
    </message>
    <message>
        <source>Shift the groups</source>
        <translation>Décaler les groupes</translation>
    </message>
    <message>
        <source>Join columns</source>
        <translation>Réunir les colonnes</translation>
    </message>
    <message>
        <source>Get nearer</source>
        <translation>Se rapprocher du but</translation>
    </message>
    <message>
        <source>Keep cards to play</source>
        <translation>Garder des cartes à jouer</translation>
    </message>
    <message>
        <source>Keep a column free</source>
        <translation>Garder une colonne libre</translation>
    </message>
    <message>
        <source>See the whole stock first. Then play the shortest way that brings a card out of the reserve, and nothing else.</source>
        <translation>Regardez d’abord toute la pioche. Prenez ensuite le plus court chemin pour sortir une carte de la réserve, sans rien jouer d’autre.</translation>
    </message>
    <message>
        <source>Send a card up only when you have to: another may need to lie on it.</source>
        <translation>Ne montez une carte que s’il le faut&#xa0;: une autre peut avoir besoin de s’y poser.</translation>
    </message>
    <message>
        <source>Join columns on a base-rank card: the reserve fills the gap.</source>
        <translation>Réunissez deux colonnes par-dessus le rang de base&#xa0;: la réserve comble le vide.</translation>
    </message>
    <message>
        <source>When no card can leave the reserve within four moves, play what leaves the fewest cards missing.</source>
        <translation>Si rien ne peut sortir de la réserve en quatre coups, jouez pour qu’il manque le moins de cartes possible.</translation>
    </message>
    <message>
        <source>Between two equal ways, take the one that leaves the most cards of the stock playable.</source>
        <translation>Entre deux chemins qui se valent, prenez celui qui laisse le plus de cartes jouables dans la pioche.</translation>
    </message>
    <message>
        <source>Once the reserve is empty, keep a column free while you play on.</source>
        <translation>Une fois la réserve vide, jouez en gardant toujours une colonne libre.</translation>
    </message>
    <message>
        <source>No mistake of yours stands out so far.</source>
        <translation>Pour l’instant, aucune erreur ne revient souvent.</translation>
    </message>
    <message>
        <source>The rule that your recent mistakes break most: “{rule}”, {times} times in {games}.</source>
        <translation>Le principe que vos erreurs récentes enfreignent le plus&#xa0;: «&#xa0;{rule}&#xa0;», {times} fois dans {games}.</translation>
    </message>
    <message>
        <source>Try a puzzle to get a rating.</source>
        <translation>Tentez un défi pour obtenir un classement.</translation>
    </message>
    <message>
        <source>Your puzzle rating: {rating}.</source>
        <translation>Votre classement aux défis&#xa0;: {rating}.</translation>
    </message>
    <message numerus="yes">
        <source>Date (about %n game(s) to a point)</source>
        <translation>
            <numerusform>Date (environ %n partie par point)</numerusform>
            <numerusform>Date (environ %n parties par point)</numerusform>
        </translation>
    </message>
    <message>
        <source>Accuracy over time</source>
        <translation>Précision au fil du temps</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>To play it, copy this message and paste it into Canfield.</source>
        <translation>Pour la jouer, copiez ce message et collez-le dans Canfield.</translation>
    </message>
    <message>
        <source>The coach won in {moves}</source>
        <translation>Le coach a gagné en {moves}</translation>
    </message>
    <message>
        <source>The coach did not win</source>
        <translation>Le coach n’a pas gagné</translation>
    </message>
    <message>
        <source>&amp;Share</source>
        <translation>Par&amp;tager</translation>
    </message>
    <message>
        <source>Today’s deal is waiting</source>
        <translation>La donne du jour vous attend</translation>
    </message>
    <message>
        <source>Accuracy is not measured in this variant.</source>
        <translation>La précision n’est pas mesurée dans cette variante.</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Leçon</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>S’entraîner</translation>
    </message>
    <message>
        <source>You have won today’s deal.</source>
        <translation>Vous avez gagné la donne du jour.</translation>
    </message>
    <message>
        <source>Today’s deal can be won: you can try it again.</source>
        <translation>La donne du jour est gagnable&#xa0;: vous pouvez la retenter.</translation>
    </message>
    <message>
        <source>You have begun today’s deal.</source>
        <translation>Vous avez commencé la donne du jour.</translation>
    </message>
    <message>
        <source>Today’s deal is waiting.</source>
        <translation>La donne du jour vous attend.</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s).</source>
        <translation>
            <numerusform>Série&#xa0;: %n jour.</numerusform>
            <numerusform>Série&#xa0;: %n jours.</numerusform>
        </translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Aujourd’hui</translation>
    </message>
    <message>
        <source>Luck weighs more in this variant.</source>
        <translation>La chance compte davantage dans cette variante.</translation>
    </message>
    <message>
        <source>Three passes, turning three cards, then two, then one.</source>
        <translation>Trois passages&#xa0;: par trois cartes, puis par deux, puis par une.</translation>
    </message>
    <message>
        <source>Columns descend in any suit.</source>
        <translation>Les colonnes descendent sans tenir compte de la couleur.</translation>
    </message>
    <message>
        <source>Columns descend by suit.</source>
        <translation>Les colonnes descendent dans la même famille.</translation>
    </message>
    <message>
        <source>Only three columns, which descend in any suit.</source>
        <translation>Trois colonnes seulement, qui descendent sans tenir compte de la couleur.</translation>
    </message>
    <message>
        <source>You stake {stake} points, and each card sent up pays {points}.</source>
        <translation>Vous misez {stake} points, et chaque carte montée en rapporte {points}.</translation>
    </message>
    <message>
        <source>&amp;Others…</source>
        <comment>variants</comment>
        <translation>&amp;Autres…</translation>
    </message>
    <message>
        <source>The more stars, the fewer games the hints win.</source>
        <translation>Plus il y a d’étoiles, moins on gagne de parties en suivant les indices.</translation>
    </message>
    <message>
        <source>Difficulty: {stars} out of {most}</source>
        <translation>Difficulté&#xa0;: {stars} sur {most}</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Difficulté</translation>
    </message>
    <message>
        <source>Folder:</source>
        <translation>Dossier&#xa0;:</translation>
    </message>
    <message>
        <source>Type:</source>
        <translation>Type&#xa0;:</translation>
    </message>
    <message>
        <source>Send the 52 cards up to the foundations, suit by suit, from the base rank (here, {rank}). New to the game? The tutorial takes two minutes, and stays in the Help menu.</source>
        <translation>Montez les 52 cartes sur les fondations, famille par famille, à partir du rang de base (ici&#xa0;: {rank}). Vous débutez&#xa0;? Le tutoriel dure deux minutes, et reste disponible dans le menu Aide.</translation>
    </message>
    <message>
        <source>The stock turns three cards at a time onto the waste. Once it is empty, a click turns the waste over, as often as you like.</source>
        <translation>La pioche retourne trois cartes à la fois sur la défausse. Quand elle est vide, un clic la reforme, autant de fois que vous voulez.</translation>
    </message>
    <message>
        <source>Only its top card can be played. Do not play all that fits: choose what helps to empty the reserve, like this card.</source>
        <translation>Seule sa carte du dessus est jouable. Ne jouez pas tout ce qui se présente&#xa0;: choisissez ce qui aide à vider la réserve, comme cette carte.</translation>
    </message>
    <message>
        <source>The waste</source>
        <translation>La défausse</translation>
    </message>
    <message>
        <source>Unsure? Hint shows a good move, and Undo takes any move back.</source>
        <translation>Vous hésitez&#xa0;? Indice vous montre un bon coup, et Annuler reprend n’importe quel coup.</translation>
    </message>
    <message>
        <source>Empty columns</source>
        <translation>Les colonnes vides</translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translation>Quitter la leçon</translation>
    </message>
    <message>
        <source>Play a game</source>
        <translation>Jouer une partie</translation>
    </message>
    <message>
        <source>That move is allowed, but the lesson asks for another.</source>
        <translation>Ce coup est permis, mais la leçon en attend un autre.</translation>
    </message>
    <message>
        <source>To go on, choose “{button}”.</source>
        <translation>Pour continuer, choisissez «&#xa0;{button}&#xa0;».</translation>
    </message>
    <message>
        <source>Tutorial and lessons</source>
        <translation>Tutoriel et leçons</translation>
    </message>
    <message>
        <source>Try it on a puzzle</source>
        <translation>Essayer sur un défi</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Leçon suivante</translation>
    </message>
    <message>
        <source>Draw to the end of the stock.</source>
        <translation>Piochez jusqu’au bout.</translation>
    </message>
    <message>
        <source>What does the rest of the stock hold?</source>
        <translation>Que cache le reste de la pioche&#xa0;?</translation>
    </message>
    <message>
        <source>The groups only change on the next pass. The green sign under the 6 says that it can be played then.</source>
        <translation>Les groupes ne changeront qu’au prochain passage. La pastille verte sous le 6 annonce qu’il sera alors jouable.</translation>
    </message>
    <message>
        <source>The 6 is now last in its group: it will come on top.</source>
        <translation>Le 6 est maintenant le dernier de son groupe&#xa0;: il va sortir.</translation>
    </message>
    <message>
        <source>To reach a card, play one or two that come before it. If it already comes on top, play it first, or it may shift out of reach.</source>
        <translation>Pour atteindre une carte, jouez-en une ou deux qui la précèdent. Si elle sort déjà, jouez-la d’abord&#xa0;: un décalage la cacherait.</translation>
    </message>
    <message>
        <source>Try the card at hand: play the 10 of spades.</source>
        <translation>Jouez le 10 de pique, pour voir.</translation>
    </message>
    <message>
        <source>Send the 5 of spades up.</source>
        <translation>Montez le 5 de pique.</translation>
    </message>
    <message>
        <source>The first draw brings a card that fits on the 6 of spades. It is tempting.</source>
        <translation>La première carte piochée va sur le 6 de pique. C’est tentant.</translation>
    </message>
    <message>
        <source>Play the 5 of diamonds, and see what comes of it.</source>
        <translation>Jouez le 5 de carreau, pour voir.</translation>
    </message>
    <message>
        <source>Its last card goes on the 4 of spades.</source>
        <translation>La dernière carte de la pioche va sur le 4 de pique.</translation>
    </message>
    <message>
        <source>The 6 of spades would have followed and cleared its column, but you covered it. No card can leave the reserve now: the game is lost.</source>
        <translation>Le 6 de pique aurait suivi et vidé sa colonne, mais il est recouvert. Plus rien ne peut sortir de la réserve&#xa0;: la partie est perdue.</translation>
    </message>
    <message>
        <source>This time, leave the 5 of diamonds. Looking is free: while you play nothing, the same cards come back on each pass.</source>
        <translation>Cette fois, laissez le 5 de carreau. Regarder ne coûte rien&#xa0;: tant que vous ne jouez pas, les mêmes cartes reviennent à chaque passage.</translation>
    </message>
    <message>
        <source>With the whole stock in view, the way is plain: the 5 of spades, then the 6.</source>
        <translation>Avec toute la pioche sous les yeux, le chemin est clair&#xa0;: le 5 de pique, puis le 6.</translation>
    </message>
    <message>
        <source>This time, nothing covers the 6.</source>
        <translation>Cette fois, rien ne recouvre le 6.</translation>
    </message>
    <message>
        <source>Send the 6 of spades up.</source>
        <translation>Montez le 6 de pique.</translation>
    </message>
    <message>
        <source>That 10 came after the 6, so the 6 has not moved. Nothing else can be played: the game is lost.</source>
        <translation>Ce 10 venait après le 6, qui n’a donc pas bougé. Plus rien n’est jouable&#xa0;: la partie est perdue.</translation>
    </message>
    <message>
        <source>The 10 of clubs fits on the jack too, and it comes before the 6.</source>
        <translation>Le 10 de trèfle va lui aussi sur le valet, et il vient avant le 6.</translation>
    </message>
    <message>
        <source>Click the 10 of clubs among the cards already seen.</source>
        <translation>Cliquez sur le 10 de trèfle dans les cartes déjà vues.</translation>
    </message>
    <message>
        <source>Once it is gone, every card after it moves forward one place.</source>
        <translation>Quand il sera parti, toutes les cartes suivantes avanceront d’une place.</translation>
    </message>
    <message>
        <source>Play the 10 of clubs.</source>
        <translation>Jouez le 10 de trèfle.</translation>
    </message>
    <message>
        <source>Click the 6 of spades among the cards already seen.</source>
        <translation>Cliquez sur le 6 de pique dans les cartes déjà vues.</translation>
    </message>
    <message>
        <source>Here it is.</source>
        <translation>Le voici.</translation>
    </message>
    <message>
        <source>Play the 6 of spades.</source>
        <translation>Jouez le 6 de pique.</translation>
    </message>
    <message>
        <source>The reserve’s card now has a place.</source>
        <translation>La carte de la réserve a maintenant sa place.</translation>
    </message>
    <message>
        <source>Play the 5 of diamonds.</source>
        <translation>Jouez le 5 de carreau.</translation>
    </message>
    <message>
        <source>Click the queen of hearts among the cards already seen.</source>
        <translation>Cliquez sur la dame de cœur dans les cartes déjà vues.</translation>
    </message>
    <message>
        <source>The king of clubs can go up. Why wait?</source>
        <translation>Le roi de trèfle peut monter. Pourquoi attendre&#xa0;?</translation>
    </message>
    <message>
        <source>Send the king of clubs up, and see what comes of it.</source>
        <translation>Montez le roi de trèfle, pour voir.</translation>
    </message>
    <message>
        <source>With a red queen to lie on, the jack of spades would clear its column.</source>
        <translation>Posé sur une dame rouge, le valet de pique viderait sa colonne.</translation>
    </message>
    <message>
        <source>The queen needed the king of clubs, which cannot come back down. No card can leave the reserve now: the game is lost.</source>
        <translation>La dame avait besoin du roi de trèfle, qui ne peut pas redescendre. Plus rien ne peut sortir de la réserve&#xa0;: la partie est perdue.</translation>
    </message>
    <message>
        <source>This time, leave the king of clubs where it is.</source>
        <translation>Cette fois, laissez le roi de trèfle où il est.</translation>
    </message>
    <message>
        <source>The king is there to take her.</source>
        <translation>Le roi est là pour la recevoir.</translation>
    </message>
    <message>
        <source>Play the queen of hearts.</source>
        <translation>Jouez la dame de cœur.</translation>
    </message>
    <message>
        <source>The jack can now leave its column.</source>
        <translation>Le valet peut maintenant quitter sa colonne.</translation>
    </message>
    <message>
        <source>Play the jack of spades.</source>
        <translation>Jouez le valet de pique.</translation>
    </message>
    <message>
        <source>The 6 is the base rank, so this one can start a foundation.</source>
        <translation>Le rang de base est le 6&#xa0;: cette carte peut donc ouvrir une fondation.</translation>
    </message>
    <message>
        <source>Send the 6 of clubs up, and see what comes of it.</source>
        <translation>Montez le 6 de trèfle, pour voir.</translation>
    </message>
    <message>
        <source>The 5 of hearts needed a black 6 to clear its column. No card can leave the reserve now: the game is lost.</source>
        <translation>Le 5 de cœur avait besoin d’un 6 noir pour libérer sa colonne. Plus rien ne peut sortir de la réserve&#xa0;: la partie est perdue.</translation>
    </message>
    <message>
        <source>Columns go on round the corner: a 5 lies on a 6, even when 6 is the base rank.</source>
        <translation>Une colonne continue par-dessus le rang de base&#xa0;: un 5 se pose sur un 6, même ici.</translation>
    </message>
    <message>
        <source>Take the 5 of hearts, at the top of its column, to the 6 of clubs.</source>
        <translation>Prenez le 5 de cœur, en haut de sa colonne, et posez-le sur le 6 de trèfle.</translation>
    </message>
    <message>
        <source>Two columns have become one, and the reserve has filled the gap. The 6 of clubs is buried, but not for ever.</source>
        <translation>Les deux colonnes n’en font plus qu’une, et la réserve a comblé le vide. Le 6 de trèfle est recouvert, mais pas pour toujours.</translation>
    </message>
    <message>
        <source>Skip to the end of the game</source>
        <translation>Sauter à la fin de la partie</translation>
    </message>
    <message>
        <source>A card has left the reserve!</source>
        <translation>La réserve est débloquée&#xa0;!</translation>
    </message>
    <message>
        <source>The reserve and the stock are empty, and two columns are free. With them, the long run comes apart at each 6.</source>
        <translation>La réserve et la pioche sont vides, et deux colonnes sont libres. Grâce à elles, la longue suite se défait à chaque 6.</translation>
    </message>
    <message>
        <source>Take the 5 of clubs to the first empty column.</source>
        <translation>Déplacez le 5 de trèfle dans la première colonne vide.</translation>
    </message>
    <message>
        <source>One 6 is uncovered.</source>
        <translation>Voilà un premier 6 découvert.</translation>
    </message>
    <message>
        <source>Only the 6 of clubs is still buried.</source>
        <translation>Il ne reste que le 6 de trèfle à dégager.</translation>
    </message>
    <message>
        <source>Take the 5 of hearts to the other empty column.</source>
        <translation>Déplacez le 5 de cœur dans l’autre colonne vide.</translation>
    </message>
    <message>
        <source>No card can leave the reserve within four moves. Why not play the card at hand?</source>
        <translation>Rien ne peut sortir de la réserve en quatre coups. Pourquoi ne pas jouer la carte qui se présente&#xa0;?</translation>
    </message>
    <message>
        <source>Play the ace of hearts, and see what comes of it.</source>
        <translation>Jouez l’as de cœur, pour voir.</translation>
    </message>
    <message>
        <source>That chance move covered the 2 of spades. No card can leave the reserve now: the game is lost.</source>
        <translation>Ce coup au hasard a recouvert le 2 de pique. Plus rien ne peut sortir de la réserve&#xa0;: la partie est perdue.</translation>
    </message>
    <message>
        <source>Count the missing cards instead. The 4 of spades would clear its column by going up, and it only lacks the 2 and the 3.</source>
        <translation>Comptez plutôt les cartes qui manquent. En montant, le 4 de pique libérerait sa colonne&#xa0;: il ne lui manque que le 2 et le 3.</translation>
    </message>
    <message>
        <source>Send the 2 of spades up.</source>
        <translation>Montez le 2 de pique.</translation>
    </message>
    <message>
        <source>One card nearer, there is a way: the 3 of spades lies under the 4 of hearts.</source>
        <translation>Il n’en manque plus qu’une, et un chemin apparaît&#xa0;: le 3 de pique est sous le 4 de cœur.</translation>
    </message>
    <message>
        <source>Click the 4 of hearts among the cards already seen.</source>
        <translation>Cliquez sur le 4 de cœur dans les cartes déjà vues.</translation>
    </message>
    <message>
        <source>It uncovers the 3.</source>
        <translation>En partant, il découvre le 3.</translation>
    </message>
    <message>
        <source>Play the 4 of hearts.</source>
        <translation>Jouez le 4 de cœur.</translation>
    </message>
    <message>
        <source>Send the 3 of spades up.</source>
        <translation>Montez le 3 de pique.</translation>
    </message>
    <message>
        <source>One card still covers the 4.</source>
        <translation>Une carte couvre encore le 4.</translation>
    </message>
    <message>
        <source>Send the 3 of hearts up.</source>
        <translation>Montez le 3 de cœur.</translation>
    </message>
    <message>
        <source>Nothing is missing any more.</source>
        <translation>Il ne manque plus rien.</translation>
    </message>
    <message>
        <source>Send the 4 of spades up.</source>
        <translation>Montez le 4 de pique.</translation>
    </message>
    <message>
        <source>Play the ace of clubs.</source>
        <translation>Jouez l’as de trèfle.</translation>
    </message>
    <message>
        <source>The reserve’s ace needs a red 2, and here is one.</source>
        <translation>L’as de la réserve a besoin d’un 2 rouge, et en voici un.</translation>
    </message>
    <message>
        <source>Play the 2 of hearts, and see what comes of it.</source>
        <translation>Jouez le 2 de cœur, pour voir.</translation>
    </message>
    <message>
        <source>That 2 was the last card of the stock, so no group has shifted. Nothing else can be played: the game is lost.</source>
        <translation>Ce 2 était la dernière carte de la pioche&#xa0;: aucun groupe n’a changé. Il n’y a plus rien à jouer, et la partie est perdue.</translation>
    </message>
    <message>
        <source>The 2 of diamonds does the same job, and it shifts the cards that come after it.</source>
        <translation>Le 2 de carreau fait aussi bien l’affaire, et il décale les cartes qui le suivent.</translation>
    </message>
    <message>
        <source>Click the 2 of diamonds among the cards already seen.</source>
        <translation>Cliquez sur le 2 de carreau dans les cartes déjà vues.</translation>
    </message>
    <message>
        <source>Other cards will now come on top.</source>
        <translation>Une fois ce 2 parti, d’autres cartes sortiront.</translation>
    </message>
    <message>
        <source>Play the 2 of diamonds.</source>
        <translation>Jouez le 2 de carreau.</translation>
    </message>
    <message>
        <source>This time, the green signs show cards to play.</source>
        <translation>Cette fois, les pastilles vertes annoncent des cartes à jouer.</translation>
    </message>
    <message>
        <source>The game goes on!</source>
        <translation>La partie continue&#xa0;!</translation>
    </message>
    <message>
        <source>The reserve’s 5 could go on the 6 of spades. But only the last card of each group of three comes on top, and the 6 is first in its group.</source>
        <translation>Le 5 de la réserve irait sur le 6 de pique. Mais seule la dernière carte de chaque groupe de trois sort, et le 6 est le premier du sien.</translation>
    </message>
    <message>
        <source>on the next pass</source>
        <translation>au prochain passage</translation>
    </message>
    <message>
        <source>No accuracy: the game has not reached its end.</source>
        <translation>Pas de précision&#xa0;: la partie n’est pas allée à son terme.</translation>
    </message>
    <message>
        <source>No accuracy: there are fewer than {least} moves of cards to judge.</source>
        <translation>Pas de précision&#xa0;: il y a moins de {least} déplacements de cartes à juger.</translation>
    </message>
    <message>
        <source>The moments that mattered</source>
        <translation>Les moments clés</translation>
    </message>
    <message>
        <source>See the answer</source>
        <translation>Voir la réponse</translation>
    </message>
    <message>
        <source>Game no. {deal}, move {ply}</source>
        <translation>Partie n° {deal}, coup {ply}</translation>
    </message>
    <message>
        <source>From the cards seen, this move keeps your chances.</source>
        <translation>D’après les cartes vues, ce coup préserve vos chances.</translation>
    </message>
    <message>
        <source>Well found!</source>
        <translation>Bien trouvé&#xa0;!</translation>
    </message>
    <message>
        <source>The coach could not judge this move.</source>
        <translation>Le coach n’a pas pu juger ce coup.</translation>
    </message>
    <message>
        <source>Not this one</source>
        <translation>Ce n’est pas ça</translation>
    </message>
    <message>
        <source>No mistake of yours is waiting. Those that a review finds are kept here.</source>
        <translation>Aucune erreur à revoir. Celles que l’analyse trouve dans vos parties sont gardées ici.</translation>
    </message>
    <message>
        <source>No more mistakes to try today. The next comes back tomorrow.</source>
        <translation>Il n’y a plus d’erreur à revoir aujourd’hui. La prochaine revient demain.</translation>
    </message>
    <message>
        <source>No more mistakes to try today. The next comes back on {day}.</source>
        <translation>Il n’y a plus d’erreur à revoir aujourd’hui. La prochaine revient le {day}.</translation>
    </message>
    <message>
        <source>The coach is thinking…</source>
        <translation>Le coach réfléchit…</translation>
    </message>
    <message>
        <source>Go on: the coach will answer once you have played a card.</source>
        <translation>Continuez&#xa0;: le coach répondra quand vous aurez posé une carte.</translation>
    </message>
    <message>
        <source>What would you play here?</source>
        <translation>Que joueriez-vous ici&#xa0;?</translation>
    </message>
    <message>
        <source>That is the move that you played in the game.</source>
        <translation>C’est le coup que vous aviez joué dans la partie.</translation>
    </message>
    <message>
        <source>This move lowers your chances too.</source>
        <translation>Ce coup aussi fait baisser vos chances.</translation>
    </message>
    <message>
        <source>Found twice running: this position leaves “My mistakes”.</source>
        <translation>Vous avez trouvé deux fois de suite&#xa0;: cette position quitte «&#xa0;Mes erreurs&#xa0;».</translation>
    </message>
    <message>
        <source>This position comes back tomorrow in “My mistakes”.</source>
        <translation>Vous retrouverez cette position demain dans «&#xa0;Mes erreurs&#xa0;».</translation>
    </message>
    <message>
        <source>This position comes back in a week in “My mistakes”.</source>
        <translation>Vous retrouverez cette position dans une semaine, dans «&#xa0;Mes erreurs&#xa0;».</translation>
    </message>
    <message>
        <source>My puzzles</source>
        <translation>Mes défis</translation>
    </message>
    <message>
        <source>Your rating</source>
        <translation>Votre classement</translation>
    </message>
    <message>
        <source>Solved today</source>
        <translation>Réussis aujourd’hui</translation>
    </message>
    <message>
        <source>Solved at the first try</source>
        <translation>Réussis du premier coup</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>&amp;Play a puzzle</source>
        <translation>&amp;Jouer un défi</translation>
    </message>
    <message>
        <source>T&amp;ry again</source>
        <translation>&amp;Réessayer</translation>
    </message>
    <message>
        <source>Copy the &amp;link</source>
        <translation>Copier le &amp;lien</translation>
    </message>
    <message>
        <source>Your rating over time</source>
        <translation>Votre classement au fil des défis</translation>
    </message>
    <message>
        <source>Puzzles tried</source>
        <translation>Défis tentés</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Classement</translation>
    </message>
</context>
</TS>
