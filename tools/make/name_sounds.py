"""The phonemes of the first names that eSpeak gets wrong, or says in the other language."""

_WRITTEN = {
    "fr": """
        Mamy=mamˈi Papy=papˈi Achille=aʃˈil Agathe=aɡˈat Anas=anˈas Andrea=ɑ̃dʁeˈa Aya=ajˈa Ayden=ɛjdˈɛn
        Ayla=ɛjlˈa Aylan=ajlˈan Ayoub=ajˈub Billie=bilˈi Charly=ʃaʁlˈi Diego=djeɡˈo Eden=edˈɛn Elias=eljˈas
        Emmy=emˈi Emy=emˈi Enzo=ɛnzˈo Esteban=ɛstebˈan Ethan=etˈan Evan=evˈan Ewen=ewˈɛn Giulia=dʒuljˈa
        Ilyan=iljˈan Ilyes=iljˈɛs Imran=imʁˈan Inaya=inajˈa Johan=ʒoˈan Jonas=ʒonˈas Joy=dʒˈɔj
        Kayden=kɛjdˈɛn Kenza=kɛnzˈa Kylian=kiljˈan Leïla=lɛjlˈa Lenny=lenˈi Lily=lilˈi Loan=loˈan
        Lohan=loˈan Lorenzo=loʁɛnzˈo Luca=lukˈa Lucy=lysˈi Luna=lunˈa Maddy=madˈi Maëlys=maelˈis
        Mathias=matjˈas Mathis=matˈis Mathys=matˈis Maya=majˈa Mohamed=moamˈɛd Nathan=natˈɑ̃ Noah=noˈa
        Noam=noˈam Nolan=nolˈan Nolhan=nolˈan Owen=owˈɛn Rayan=ʁajˈan Romy=ʁomˈi Rose=ʁˈoz Soan=soˈan
        Sohan=soˈan Wassim=wasˈim William=wiljˈam Yanis=janˈis Younes=junˈɛs Zayn=zˈɛjn Tofu=tofˈu Mambo=mambˈo
    """,
    "en": """
        Maman=mamˈɒ Mamie=mamˈiː Amelie=ˈæməlɪ Aria=ˈɑːɹiə Aurelia=ɔːɹˈiːliə Aisha=aɪˈiːʃɐ Ava=ˈeɪvɐ
        Bodhi=bˈəʊdɪ Caleb=kˈeɪlɛb Cora=kˈɔːɹɐ Eleanor=ˈɛlɪnə Elena=ˈɛlɪnɐ Eli=ˈiːlaɪ Elodie=ˈɛlədɪ
        Eloise=ˌɛləʊˈiːz Enzo=ˈɛnzəʊ Esme=ˈɛzmeɪ Evelyn=ˈɛvəlɪn Evie=ˈiːvɪ Francesca=fɹæntʃˈɛskɐ
        Gabriel=ɡˈeɪbɹiəl Gianna=dʒiˈɑːnɐ Isaac=ˈaɪzək Isabella=ˌɪzəbˈɛlɐ Isabelle=ˈɪzəbˌɛl Joseph=dʒˈəʊzɪf
        Leah=lˈiːə Levi=lˈiːvaɪ Lucas=lˈuːkəs Lucia=luːsˈiːə Maisie=mˈeɪzɪ Margot=mˈɑːɡəʊ Maryam=mˈæɹiəm
        Musa=mˈuːsɐ Mya=mˈaɪə Niamh=nˈiːv Noah=nˈəʊə Rosa=ɹˈəʊzɐ Rosie=ɹˈəʊzɪ Sofia=səʊfˈiə Wesley=wˈɛzlɪ
        Yahya=jˈæhjɐ Yusuf=jˈuːsʊf Praline=pɹˈɑːliːn
    """,
}
NAME_SOUNDS = {
    language: dict(pair.split("=") for pair in pairs.split()) for language, pairs in _WRITTEN.items()
}
