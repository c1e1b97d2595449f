"""Gradebooks as each platform exports them. Zoe has a mark there already, and so may Ben."""

CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Notes,Essay (71),Lesson 2 (72),Current Score
,,,,,,Manual Posting,,
    Points Possible,,,,,,20.00,9.00,(read only)
"Okafor, Ada",901,0412,aokafor,8B,=sits at  the front,18.00,,90.00
"Roy, Émile",903,0414,eroy,8B,,EX,,
"Singh, Ben",902,0413,bsingh,8B,"two
lines",11.50,EX,57.50
"Wu, Zoe",904,0415,zwu,8B,,-1.00,7.00,20.69
"Student, Test",999,,4f9a,8B,,,,
"""
WORKSHEET = """\
Identifier,"Full name","Email address",Status,Grade,"Maximum Grade","Grade can be changed",\
"Last modified (submission)","Online text","Last modified (grade)","Feedback comments"
"Participant 412","Zoe Wu",zwu@school.example,"No submission - Graded",7.00,9.00,Yes,-,,\
"Monday, 4 January 2027, 9:15 AM","<p>Seen on paper</p>"
"Participant 415","Ada Okafor",aokafor@school.example,"No submission",,9.00,Yes,-,,-,
"Participant 416","Ben Singh",bsingh@school.example,"No submission",,9.00,Yes,-,,-,
"Participant 417","Émile Roy",eroy@school.example,"No submission",,9.00,Yes,-,,-,
"""
GERMAN_WORKSHEET = """\
ID,"Vollständiger Name",Status,Gruppe,Bewertung,Bestwertung,"Bewertung kann geändert werden",\
"Zuletzt geändert (Bewertung)","Feedback als Kommentar"
Teilnehmer/in51,"Ada Okafor","Keine Abgabe",3,,"100,00",Ja,-,
Teilnehmer/in52,"Émile Roy","Keine Abgabe",3,,"100,00",Ja,-,
Teilnehmer/in53,"Zoe Wu",Bewertet,3,"77,50","100,00",Ja,"Montag, 4. Januar 2027, 09:15",Gut
"""
JAPANESE_WORKSHEET = """\
ID,フルネーム,メールアドレス,ステータス,評点,最大評点,評定は変更可能です。,最終更新日時 (評定)
参加者7,"Okafor Ada",aokafor@school.example,提出なし,,9.00,Yes,-
参加者8,"Wu Zoe",zwu@school.example,提出なし,,9.00,Yes,-
"""
MOODLE = """\
"First name","Last name","ID number",Institution,"Email address","Assignment: Lesson 2 (Real)",\
"Assignment: Lesson 2 (Feedback)","Course total (Real)","Last downloaded from this course"
Ada,Okafor,0412,,aokafor@school.example,-,,-,1799000000
Émile,Roy,0414,,eroy@school.example,-,,-,1799000000
Zoe,Wu,0415,,zwu@school.example,7.00,Good,7.00,1799000000
"""
BLACKBOARD = """\
"Last Name","First Name","Username","Student ID","Last Access","Availability",\
"Lab report [Total Pts: 9 Score] |409578","Grading Notes","Notes Format","Feedback to Learner",\
"Feedback Format"
"Okafor","Ada","aokafor","","2027-01-04 09:15:00","Yes","Needs Grading","","","",""
"Roy","Émile","eroy","","","Yes","","","","",""
"Wu","Zoe","zwu","","","Yes","7.00","Late","SMART_TEXT","Good","SMART_TEXT"
"""
BRIGHTSPACE = """\
OrgDefinedId,Essay Points Grade <Numeric MaxPoints:20>,\
Patterns II Lesson 2 Points Grade <Numeric MaxPoints:9 Weight:10>,End-of-Line Indicator
#0412,18,,#
#0414,,,#
#0415,12,7,#
"""
