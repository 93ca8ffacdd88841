<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US" sourcelanguage="en">
<context>
    <name></name>
    <message numerus="yes">
        <source>%n more pass(es)</source>
        <translation>
            <numerusform>%n more pass</numerusform>
            <numerusform>%n more passes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Draws %n card(s)</source>
        <translation>
            <numerusform>Draws %n card</numerusform>
            <numerusform>Draws %n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n card</numerusform>
            <numerusform>%n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stored game(s) cannot be read.</source>
        <translation>
            <numerusform>%n stored game cannot be read.</numerusform>
            <numerusform>%n stored games cannot be read.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) could not be saved</source>
        <translation>
            <numerusform>%n game could not be saved</numerusform>
            <numerusform>%n games could not be saved</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deal of the day won %n day(s) in a row.</source>
        <translation>
            <numerusform>Deal of the day won %n day in a row.</numerusform>
            <numerusform>Deal of the day won %n days in a row.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At best, %n card(s) could have gone up.</source>
        <translation>
            <numerusform>At best, %n card could have gone up.</numerusform>
            <numerusform>At best, %n cards could have gone up.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least %n card(s) could have gone up.</source>
        <translation>
            <numerusform>At least %n card could have gone up.</numerusform>
            <numerusform>At least %n cards could have gone up.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stored game(s) cannot be read</source>
        <translation>
            <numerusform>%n stored game cannot be read</numerusform>
            <numerusform>%n stored games cannot be read</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) up</source>
        <translation>
            <numerusform>%n card up</numerusform>
            <numerusform>%n cards up</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n&#xa0;hint</numerusform>
            <numerusform>%n&#xa0;hints</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n win(s).</source>
        <translation>
            <numerusform>Streak: %n win.</numerusform>
            <numerusform>Streak: %n wins.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n game</numerusform>
            <numerusform>%n games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n click(s) away</source>
        <translation>
            <numerusform>%n click away</numerusform>
            <numerusform>%n clicks away</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) exported.</source>
        <translation>
            <numerusform>%n game exported.</numerusform>
            <numerusform>%n games exported.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new game(s).</source>
        <translation>
            <numerusform>%n new game.</numerusform>
            <numerusform>%n new games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) brought up to date.</source>
        <translation>
            <numerusform>%n game brought up to date.</numerusform>
            <numerusform>%n games brought up to date.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unreadable game(s) skipped.</source>
        <translation>
            <numerusform>%n unreadable game skipped.</numerusform>
            <numerusform>%n unreadable games skipped.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n other unreadable line(s) skipped.</source>
        <translation>
            <numerusform>%n other unreadable line skipped.</numerusform>
            <numerusform>%n other unreadable lines skipped.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Date (about %n game(s) to a point)</source>
        <translation>
            <numerusform>Date (about %n game to a point)</numerusform>
            <numerusform>Date (about %n games to a point)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s).</source>
        <translation>
            <numerusform>Streak: %n day.</numerusform>
            <numerusform>Streak: %n days.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) will no longer come up</source>
        <translation>
            <numerusform>%n card will no longer come up</numerusform>
            <numerusform>%n cards will no longer come up</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the reserve’s next card will have only %n chance(s) in {hidden} of leaving at once, instead of {better}</source>
        <translation>
            <numerusform>the reserve’s next card will have only %n chance in {hidden} of leaving at once, instead of {better}</numerusform>
            <numerusform>the reserve’s next card will have only %n chances in {hidden} of leaving at once, instead of {better}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You won this game, despite %n fault(s).</source>
        <translation>
            <numerusform>You won this game, despite %n fault.</numerusform>
            <numerusform>You won this game, despite %n faults.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>you can still send %n card(s) up</source>
        <translation>
            <numerusform>you can still send %n card up</numerusform>
            <numerusform>you can still send %n cards up</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) had hints.</source>
        <translation>
            <numerusform>%n win had hints.</numerusform>
            <numerusform>%n wins had hints.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) had hidden cards seen or moves given.</source>
        <translation>
            <numerusform>%n win had hidden cards seen or moves given.</numerusform>
            <numerusform>%n wins had hidden cards seen or moves given.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n deal(s) could not be won.</source>
        <translation>
            <numerusform>%n deal could not be won.</numerusform>
            <numerusform>%n deals could not be won.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{level}: %n won out of {played}.</source>
        <translation>
            <numerusform>{level}: %n won out of {played}.</numerusform>
            <numerusform>{level}: %n won out of {played}.</numerusform>
        </translation>
    </message>
</context>
</TS>
