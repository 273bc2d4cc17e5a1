threat_intelligence_desk:
  entities:
    threat_group:
      aliases: ["actor", "adversary"]
      descriptions: ["name of a hacking group", "who is believed to be behind an intrusion"]
      values: "Lazarus Group | APT29 | Sandworm | FIN7 | Scattered Spider | Volt Typhoon | Charming Kitten | Turla | OceanLotus | Kimsuky | MuddyWater | TA505 | Mustang Panda | Gamaredon | Fancy Bear | SideWinder | Blind Eagle | Lapsus$ | Transparent Tribe | Evil Corp | Winnti | UNC3886"
    malware:
      aliases: ["malware family", "strain"]
      descriptions: ["name of malicious software", "the family that a sample belongs to"]
      values: "Emotet | QakBot | LockBit | TrickBot | Agent Tesla | PlugX | Mirai | NotPetya | RedLine Stealer | IcedID | Ryuk | ShadowPad | Grandoreiro | Industroyer | njRAT | Bumblebee | WannaCry | Dridex | FormBook | Raspberry Robin | Akira | GootLoader"
    product:
      aliases: ["affected software", "technology"]
      descriptions: ["software or appliance that may be exposed", "the vendor's product named in an advisory"]
      values: "Microsoft Exchange | FortiGate | Citrix NetScaler | MOVEit Transfer | Confluence | Ivanti Connect Secure | VMware ESXi | Log4j | Zimbra | SAP NetWeaver | Cisco IOS XE | Jenkins | WinRAR | Roundcube | Apache Struts | MikroTik RouterOS | Veeam | TeamCity | Oracle WebLogic | OpenSSH | PaperCut | Synology DSM"
    advisory_id:
      aliases: ["vulnerability id", "bulletin number"]
      descriptions: ["identifier of a vulnerability or bulletin", "the reference under which a flaw is tracked"]
      values: "CVE-2021-44228 | CVE-2023-34362 | MS17-010 | CVE-2024-3400 | AA23-144A | cve-2020-1472 | VU#930724 | CVE-2019-19781 | RHSA-2024:4312 | USN-6859-1 | CVE-2022-26134 | DSA-5724 | FG-IR-24-015 | VMSA-2021-0002 | CVE-2023-4966 | ICSA-22-104 | JVN#4417209 | CVE-2017-5638 | ZDI-23-1152 | KB5004945 | CVE-2014-0160 | SEC-2291"
    sector:
      aliases: ["industry", "vertical"]
      descriptions: ["line of business being targeted", "what kind of organisations the victims are"]
      values: "healthcare | banking | energy | shipping | telecoms | education | retail | defence | water | mining | aviation | insurance | local government | manufacturing | media | agriculture | pharmaceuticals | hospitality | logistics | legal services | rail | semiconductors"
    confidence:
      aliases: ["certainty", "assessment level"]
      descriptions: ["how sure the analyst is", "estimative word attached to a judgement"]
      closed: true
      values: "confirmed | likely | unlikely | probable | possible | almost certain | doubtful | unverified"
  intents:
    research_actor:
      description: "learn about a group or its tools"
      templates: |
        What do we know about {threat_group} and its interest in {sector}?
        Has {threat_group} ever been seen using {malware}?
        Summarise this month's public reporting on {malware}.
        Which groups are most active against {sector} at the moment?
        One vendor calls them {threat_group}, so what do the others call them?
        Is {malware} still around after the takedown?
        I keep mixing up all these code names.
        The link between {malware} and {threat_group} is rated {confidence}, but on what evidence?
        Did any government attribute the {product} breaches to {threat_group}?
        {threat_group} {sector} timeline
    assess_exposure:
      description: "check whether the organisation is protected"
      templates: |
        Are any of our {product} servers affected by {advisory_id}?
        Has the patch for {advisory_id} been rolled out everywhere?
        Would our current rules detect {malware}?
        Find out who owns the old {product} installation in the branch office.
        {advisory_id} has been added to the exploited list, so raise its priority.
        A peer in {sector} was hit by {malware} over the weekend.
        Is there a mitigation for {product} if we cannot reboot?
        I consider it {confidence} that we were exposed to {advisory_id}.
        Which version of {product} fixes {advisory_id}?
        Search last month's alerts for signs of {malware}.
    write_briefing:
      description: "prepare a report for others"
      templates: |
        Write one page for the board about {threat_group}.
        Say that further attacks on {sector} are {confidence}.
        Warn our {sector} customers to update {product} today.
        Please keep the jargon out of the summary.
        Downgrade the attribution to {confidence} until the forensics are back.
        Add a paragraph explaining {advisory_id} in plain language.
        The slide on {malware} needs a newer chart.
        Share the {threat_group} indicators with the national response team.
        I meant {product}, so correct the heading before it goes out.
        Our judgement is that involvement by {threat_group} is {confidence}.

research_grant_writing:
  entities:
    funder:
      aliases: ["funding body", "sponsor"]
      descriptions: ["organisation that awards research money", "who the proposal is addressed to"]
      values: "Wellcome Trust | European Research Council | NSF | Deutsche Forschungsgemeinschaft | FAPESP | JSPS | Gates Foundation | NWO | Marsden Fund | NSERC | Leverhulme Trust | Novo Nordisk Foundation | CONICET | Volkswagen Stiftung | NIH | Vetenskapsrådet | Fundação Gulbenkian | IDRC | Agence Nationale de la Recherche | Wenner-Gren Foundation | Narodowe Centrum Nauki | Science for Africa Foundation"
    university:
      aliases: ["institution", "research partner"]
      descriptions: ["university or institute", "where the researchers are based"]
      values: "Makerere University | ETH Zürich | KU Leuven | Tsinghua | UNAM | University of Otago | IIT Madras | KAIST | Karolinska Institutet | Universidade de São Paulo | McGill | Wageningen | Chulalongkorn University | Trinity College Dublin | Weizmann Institute | Stellenbosch | Aalto | Charles University | American University of Beirut | Caltech | Institut Pasteur de Dakar | University of Tartu"
      roles:
        lead: "the institution that leads the bid"
        partner: "the institution that collaborates"
    project:
      aliases: ["proposal title", "study name"]
      descriptions: ["title of a research project", "what the applicants call their proposal"]
      values: "Soils Under Stress | Voices of the Delta | How Cells Keep Time | Ice to Ocean | Mapping the Unwritten | CLEAR-TB | Cities After Coal | A Grammar of Gesture | Light in Deep Water | Seeds for a Dry Century | NeuroBridge | Who Owns the Rain | Ageing in Place | The Salt Roads | Quantum on a Chip | Learning Without Labels | Fever and Forest | Between Two Harvests | MANGROVE 2 | Trust at the Border | Small Things That Swim | Paper Empires"
    field:
      aliases: ["discipline", "research area"]
      descriptions: ["academic subject", "the branch of knowledge a proposal falls under"]
      values: "glaciology | immunology | linguistics | number theory | soil science | epidemiology | robotics | economic history | marine biology | photonics | anthropology | hydrology | genomics | ethics | materials science | demography | parasitology | astrophysics | criminology | plant pathology | musicology | organic chemistry"
    cost_item:
      aliases: ["budget line", "expense"]
      descriptions: ["category of spending", "what part of the budget pays for"]
      values: "salaries | travel | equipment | consumables | overheads | fieldwork | publication fees | stipends | computing | workshops | childcare | transcription | ship time | sequencing | outreach | insurance | data storage | training | participant payments | consultancy | tuition | maintenance"
    amount:
      aliases: ["budget", "sum requested"]
      descriptions: ["sum of money in a grant", "how much is asked for or awarded"]
      pool: "money"
      values: "€1.5 million | £240,000 | $50,000 | CHF 800k | ¥20 million | R$350,000 | NZ$960,000 | €18,000 | $2.1m | £6,500 | DKK 4 million | €75k | C$130,000 | $9,800"
  intents:
    find_funding:
      description: "look for a suitable call"
      templates: |
        Does {funder} support work in {field}?
        I need about {amount} to keep {project} alive next year.
        Which schemes in {field} are open to someone at {university}?
        When is the next deadline at {funder}?
        A colleague at {university} got {amount} from {funder}, and I wonder which call that was.
        Am I still counted as early career after parental leave?
        Are there small awards that cover only {cost_item}?
        {project} was turned down, so where else could it go?
        What is the success rate for {field} at {funder}?
        {field} fellowships {funder}
    draft_proposal:
      description: "write or revise an application"
      templates: |
        Rewrite the abstract of {project} for a panel that knows no {field}.
        {university.lead} will coordinate, with {university.partner} as a collaborator.
        We have decided to call it {project}.
        Ask {university.partner} for a letter supporting the bid from {university.lead}.
        How many pages does {funder} allow for the methods?
        The second reviewer says that {project} is too ambitious.
        Explain why {university} is the right place to do {field}.
        It is still three hundred words too long.
        {university.partner} is happy to join as long as {university.lead} runs the project.
        Add a data management plan to {project} in the format {funder} wants.
    build_budget:
      description: "work out project costs"
      templates: |
        Put {amount} under {cost_item} for the first year.
        Will {funder} pay for {cost_item}?
        The total for {project} must stay below {amount}.
        {university} insists on including {cost_item}.
        Write a justification for spending {amount} on {cost_item}.
        How much of the money goes from {university.lead} to {university.partner}?
        We underspent on {cost_item}, so can it be carried forward?
        Is {amount} normal for a project in {field}?
        Cut {cost_item} from {project} and see where that leaves us.
        Finance says the figure should have been {amount}.

athletics_coaching:
  entities:
    athlete:
      aliases: ["runner", "squad member"]
      descriptions: ["athlete being coached or studied", "name of the competitor"]
      values: "Faith Kipyegon | Karsten Warholm | Neeraj Chopra | Femke Bol | Letsile Tebogo | Yulimar Rojas | Mutaz Barshim | Haruka Kitaguchi | Julien Alfred | Soufiane El Bakkali | Keely Hodgkinson | Tobi Amusan | Marileidy Paulino | Miltiadis Tentoglou | Rhasidat Adeleke | Alison dos Santos | Yaroslava Mahuchikh | Joshua Cheptegei | Nafi Thiam | EJ Obiena | Gudaf Tsegay | Hamish Kerr"
    event:
      aliases: ["discipline", "race"]
      descriptions: ["track or field discipline", "what the athlete competes in"]
      values: "100m | 400m hurdles | javelin | steeplechase | long jump | 1500m | pole vault | heptathlon | discus | high jump | 800 | shot put | triple jump | 5000 metres | hammer | race walk | mile | 4x400 relay | decathlon | 200m | 10,000m | cross country"
    meeting:
      aliases: ["meet", "championship"]
      descriptions: ["name of an athletics competition", "the fixture an athlete is entered for"]
      values: "Bislett Games | Weltklasse Zürich | Prefontaine Classic | Kip Keino Classic | Golden Spike | Memorial Van Damme | Penn Relays | Athletissima | FBK Games | Paavo Nurmi Games | Stawell Gift | Herculis | Millrose Games | Asian Games | CARIFTA Games | Hypo-Meeting | ISTAF Berlin | Morton Games | Gyulai Memorial | Seiko Golden Grand Prix | Finnkampen | Troféu Brasil"
    result:
      aliases: ["performance", "mark"]
      descriptions: ["time or distance achieved", "what the clock or the tape showed"]
      values: "10.21 | 3:34.80 | 7.92m | 52.4 | 1:59.03 | 81.15 m | 13:22 | 2.24 | 20.6 seconds | 4.55m | 8:19.44 | 16.80 | 47.95 | 63 metres | 4:28 | 6,210 points | 11.08 | 1.91m | 28:40.2 | 19.33m | 55 flat | sub-four"
      roles:
        old: "the earlier best"
        new: "the improved one"
    drill:
      aliases: ["session", "exercise"]
      descriptions: ["type of training activity", "what the squad does at practice"]
      values: "hill sprints | strides | bounding | block starts | fartlek | intervals | wickets | baton changes | plyometrics | mobility | tempo runs | sled pulls | high knees | pool running | run-throughs | skipping | standing throws | easy jogging | stretching | circuits | flying thirties | stair climbs"
    effort:
      aliases: ["intensity", "load"]
      descriptions: ["how hard a session should be", "adjective for the level of exertion"]
      closed: true
      values: "easy | light | steady | moderate | hard | brisk | maximal | gentle | flat out"
    camp:
      aliases: ["training base", "camp location"]
      descriptions: ["place where a training camp is held", "the town the squad goes away to"]
      values: "Iten | Font-Romeu | St. Moritz | Flagstaff | Potchefstroom | Sululta | Ifrane | Monte Gordo | Dullstroom | Falls Creek | Sierra Nevada | Kunming | Kapchorwa | Livigno | Belek | Spała | Paipa | Formia | Albuquerque | Patiala | Kuortane | Cholpon-Ata"
  intents:
    plan_training:
      description: "schedule sessions and camps"
      templates: |
        Give {athlete} {drill} tomorrow and keep it {effort}.
        I want three weeks in {camp} before the {meeting}.
        What kind of {drill} would suit a junior moving to the {event}?
        The first few days at {camp} should be {effort}.
        Swap the {drill} for something indoors, because the track is frozen.
        How does {athlete} prepare for the {event}?
        Everybody looks exhausted this week.
        Is there a decent track in {camp} for {drill}?
        Make the last session before the {meeting} {effort}.
        {athlete} {drill} {effort}
    log_result:
      description: "record or analyse a performance"
      templates: |
        {athlete} managed {result} in the {event} at the {meeting}.
        She has improved from {result.old} to {result.new} since we came back from {camp}.
        That {result.new} replaces his previous best of {result.old}.
        Was the wind legal when {athlete} did {result}?
        Show me the video of {athlete} from the {meeting}.
        Where would {result} rank in the {event} this season?
        The {drill} must be working, as {result.old} has become {result.new}.
        The official figure was corrected to {result}.
        He said it felt {effort}, which is encouraging for {result}.
        Plot every {event} performance by {athlete} this year.
    enter_meeting:
      description: "handle competition entries"
      templates: |
        Enter {athlete} for the {event} at the {meeting}.
        Is {result} good enough to get into the {meeting}?
        We will have to withdraw {athlete} with a tight hamstring.
        Does the {meeting} include the {event} this year?
        What time does the call room open?
        Ask the organisers whether {athlete} can have an outside lane.
        We are coming straight from {camp}, so request a late check-in.
        Who else is in the {event} field besides {athlete}?
        The standard for the {event} has been tightened to {result}.
        I would rather skip the {meeting} and stay in {camp}.

obituary_writing:
  entities:
    subject:
      aliases: ["deceased", "person remembered"]
      descriptions: ["person whose life is being written up", "who the piece is about"]
      values: "Wangari Maathai | Oscar Niemeyer | Miriam Makeba | Abbas Kiarostami | Rita Levi-Montalcini | Issey Miyake | Chinua Achebe | Wisława Szymborska | Maryam Mirzakhani | Cesária Évora | Zaha Hadid | Thor Heyerdahl | Lata Mangeshkar | Václav Havel | Junko Tabei | Ousmane Sembène | Mercedes Sosa | Tove Jansson | Abdul Sattar Edhi | Seamus Heaney | Nawal El Saadawi | Balkrishna Doshi"
    occupation:
      aliases: ["profession", "calling"]
      descriptions: ["what someone did for a living", "the noun that sums up a career"]
      values: "architect | poet | singer | mathematician | film director | mountaineer | neurologist | designer | novelist | explorer | trade unionist | judge | botanist | cartoonist | midwife | codebreaker | broadcaster | potter | test pilot | philanthropist | choreographer | civil servant"
    place:
      aliases: ["town", "locality"]
      descriptions: ["town in someone's life story", "where a life began or ended"]
      pool: "city"
      values: "Nyeri | Mindelo | Ogidi | Kórnik | Larvik | Indore | Ziguinchor | Tucumán | Hiroshima | Turin | Bantva | Castledawson | Miharu | Pune"
      roles:
        birth: "where the person was born"
        death: "where the person died"
    honour:
      aliases: ["award", "distinction"]
      descriptions: ["prize or decoration received", "the recognition that crowned a career"]
      values: "Nobel Peace Prize | Pritzker Prize | Fields Medal | Légion d'honneur | Bharat Ratna | Palme d'Or | Order of Ikhamanga | Praemium Imperiale | Prémio Camões | Ramon Magsaysay Award | OBE | Polar Music Prize | Order of Canada | Premio Cervantes | Right Livelihood Award | Copley Medal | Kyoto Prize | Pour le Mérite | Order of the White Eagle | Hans Christian Andersen Award | Padma Shri | Sakharov Prize"
    relative:
      aliases: ["survivor", "family tie"]
      descriptions: ["family relationship", "how a surviving person is related"]
      values: "wife | husband | daughter | son | partner | sister | brother | niece | nephew | granddaughter | grandson | widow | widower | stepson | stepdaughter | cousin | twin | second wife | son-in-law | goddaughter | half-brother | mother"
    year:
      aliases: ["year of event", "when"]
      descriptions: ["year in a life story", "when something happened to the subject"]
      pool: "year"
      values: "1923 | 1931 | 1940 | 1956 | 1964 | 1977 | 1983 | 1996 | 2004 | 2011 | 2016 | 2019 | 1908 | 2022"
  intents:
    draft_obituary:
      description: "write or edit a life story"
      templates: |
        Start a piece on {subject}, the {occupation}, at about nine hundred words.
        She was born in {place.birth} in {year} and died in {place.death}.
        Open with the day {subject} received the {honour}.
        He died at home in {place.death}, a long way from his native {place.birth}.
        Add that she is survived by her {relative}.
        It reads too much like a list of jobs.
        Explain how a child from {place} came to be a celebrated {occupation}.
        Move the {honour} higher up and cut the school years.
        End on the story that the {relative} told about {subject}.
        {subject}, {occupation}, born {year}
    check_detail:
      description: "verify a biographical fact"
      templates: |
        Did {subject} win the {honour} in {year} or later?
        The {relative} says that the birthplace was {place.birth}, whatever the reference books claim.
        Can anyone confirm that the death took place in {place.death}?
        Was {subject} really the first {occupation} to be given the {honour}?
        I need a second source for the move to {place} in {year}.
        Please ring the {relative} and check the spelling.
        Is it true that he turned down the {honour}?
        We must not publish until the family has been told.
        What was {subject} doing between the war and {year}?
        Would she have called herself a {occupation}?
    manage_files:
      description: "maintain and commission pieces"
      templates: |
        Do we have anything on file for {subject}?
        Our draft on {subject} has not been touched since {year}.
        Find a fellow {occupation} who could write a tribute.
        The {relative} of {subject} has sent some lovely photographs.
        List the holders of the {honour} whom we never covered.
        Ask our correspondent in {place} to attend the memorial.
        Make {subject} the lead on Saturday's page.
        We ran a {occupation} yesterday, so hold this one over.
        Send a copy of the page to the {relative} in {place}.
        Who wrote our original notice of {subject}?

patent_prior_art:
  entities:
    patent_no:
      aliases: ["publication number", "patent"]
      descriptions: ["number of a patent or application", "the code identifying a patent document"]
      values: "US 9,412,118 | EP3120456 | WO2019/114207 | JP2016-220914 | CN108223741A | KR 10-2044871 | DE102017204 | GB2551907 | US2021/0093312 | EP 2 884 019 B1 | FR3051220 | AU2018204411 | IN 344120 | CA2990137 | US7733018B2 | TW I622081 | PCT/SE2020/050411 | BR112019004 | NL2021447 | ES2701188 | 17/204,913 | CH713920"
      roles:
        ours: "the application being defended"
        cited: "the earlier document raised against it"
    assignee:
      aliases: ["patent owner", "applicant"]
      descriptions: ["company that owns a patent", "in whose name the filing stands"]
      values: "Qualcomm | Huawei | Robert Bosch | Fanuc | ASML | Dyson | LG Chem | Ericsson | Vestas | CATL | Medtronic | Shimano | Tetra Pak | Embraer | Fisher & Paykel | Murata | Saint-Gobain | Cochlear | Netafim | Kone | Bharat Forge | Giesecke+Devrient"
    inventor:
      aliases: ["named inventor", "originator"]
      descriptions: ["person credited with an invention", "who is listed as having devised it"]
      pool: "person"
      values: "Shuji Nakamura | Katalin Karikó | Lonnie Johnson | Akira Yoshino | Rachid Yazami | Stephanie Kwolek | Nils Bohlin | Ajay Bhatt | Fujio Masuoka | Patricia Bath | Jaap Haartsen | Dov Moran | Esther Takeuchi | Artur Fischer"
    technology:
      aliases: ["invention", "subject matter"]
      descriptions: ["kind of device or process", "what the invention is, in everyday words"]
      values: "heat pump | solid-state battery | hearing implant | drip irrigation | folding hinge | wireless charging | gearbox | insulin pen | lidar | turbine blade | touch screen | water filter | stent | antenna array | robot gripper | fuel cell | bottle cap | noise cancellation | solar tracker | disc brake | image compression | door lock"
    office:
      aliases: ["patent office", "authority"]
      descriptions: ["office that examines applications", "where a filing is being prosecuted"]
      values: "USPTO | EPO | JPO | CNIPA | KIPO | DPMA | UKIPO | IP Australia | INPI | WIPO | CIPO | IMPI | IPOS | Indian Patent Office | PRV | TÜRKPATENT | ARIPO | OAPI | IPONZ | OEPM | Patentstyret | Israel Patent Office"
    legal_status:
      aliases: ["standing", "state"]
      descriptions: ["legal state of a filing", "whether the right is alive"]
      closed: true
      values: "pending | granted | lapsed | expired | abandoned | revoked | withdrawn | opposed | in force"
  intents:
    search_art:
      description: "look for earlier disclosures"
      templates: |
        Find anything {assignee} published on {technology} before our priority date.
        What else has {inventor} filed at the {office}?
        I need the closest prior art for a new kind of {technology}.
        Show me every document that cites {patent_no}.
        Did {inventor} describe the {technology} in a thesis first?
        Please include journals and trade catalogues as well.
        Limit the {technology} results to those that are {legal_status}.
        Was {inventor} working for {assignee} at the time?
        Get me a translation of {patent_no} from the {office}.
        {assignee} {technology} {legal_status}
    check_status:
      description: "look up the state or owner of a filing"
      templates: |
        Is {patent_no} still {legal_status}?
        Who owns {patent_no} now that {assignee} has sold the division?
        The {office} register shows it as {legal_status}.
        When is the next renewal due on {patent_no}?
        Could our client sell a {technology} without a licence from {assignee}?
        Alert me whenever {assignee} files at the {office}.
        Why was {inventor} left off {patent_no}?
        How long is the {office} taking over {technology} cases?
        I was told that the whole family is {legal_status}, but please check.
        Has {inventor} signed the assignment to {assignee}?
    answer_objection:
      description: "respond to an examiner"
      templates: |
        The examiner has cited {patent_no.cited} against {patent_no.ours}.
        Explain how {patent_no.ours} differs from the older {patent_no.cited}.
        Ask the {office} for two more months to reply.
        We can argue that {patent_no.cited} teaches away from using a {technology}.
        I would like a declaration from {inventor} about the test results.
        Should we narrow the first claim or fight?
        In view of {patent_no.cited}, the {office} finds {patent_no.ours} obvious.
        {assignee} has sent in third-party observations on {patent_no.ours}.
        Set up a call with {inventor} before the hearing.
        Redraft the claims so that they cover only the {technology}.

geological_field_notes:
  entities:
    formation:
      aliases: ["rock unit", "stratum name"]
      descriptions: ["named body of rock", "the mapped unit an outcrop belongs to"]
      values: "Burgess Shale | Old Red Sandstone | Vaca Muerta | Morrison Formation | Deccan Traps | Kimmeridge Clay | Bushveld Complex | Navajo Sandstone | Kupferschiefer | Nubian Sandstone | Hamersley Group | Yixian Formation | Lewisian Gneiss | Muschelkalk | Karoo Supergroup | Khuff Formation | Bishop Tuff | Posidonia Shale | Santana Group | Siwalik Group | Hawkesbury Sandstone | Kem Kem Beds"
      roles:
        upper: "the unit lying on top"
        lower: "the unit lying beneath"
    locality:
      aliases: ["field area", "site"]
      descriptions: ["place where fieldwork is done", "the area a sample came from"]
      values: "Pilbara | Atacama | Siccar Point | Barberton | Svalbard | Zagros Mountains | Danakil | Sudbury Basin | Kiruna | Wadi Al-Hitan | Zumaia | Gobi Altai | Carajás | Spiti Valley | Isua | Coromandel | Tsumeb | Lake Turkana | Hardangervidda | Oyu Tolgoi | Anti-Atlas | Flinders Ranges"
    mineral:
      aliases: ["mineral species", "phase"]
      descriptions: ["mineral seen in a rock", "which crystals the geologist identified"]
      values: "quartz | pyrite | garnet | olivine | feldspar | chalcopyrite | spodumene | biotite | calcite | zircon | galena | magnetite | kyanite | tourmaline | malachite | gypsum | cassiterite | hornblende | barite | fluorite | epidote | sphalerite"
    texture:
      aliases: ["appearance", "fabric"]
      descriptions: ["adjective describing a rock", "how the rock looks in hand specimen"]
      values: "coarse | fine-grained | banded | weathered | glassy | porous | laminated | massive | foliated | crumbly | vesicular | fractured | cross-bedded | sheared | gritty | veined | mottled | brecciated | silty | folded | well sorted | nodular"
    sample_id:
      aliases: ["specimen number", "bag label"]
      descriptions: ["code of a rock sample", "what is written on the sample bag"]
      values: "PB-24-017 | DDH-112 | KR0931 | S-44b | ZG/23/08 | RC2207 | AT 551 | BH7-C3 | 24JM102 | TS-0098 | GX-5 | WP 318 | ISU-19-4 | C00412 | LT-88A | MK_031 | OT-D1440 | R7719 | SV22-60 | FR 12c | X-2041 | HV003"
    depth:
      aliases: ["interval", "downhole depth"]
      descriptions: ["distance below the surface", "how far down the hole something lies"]
      values: "12 m | 148.5 metres | 300 ft | 2.4 km | 76m | ninety metres | 410 m | 35 feet | 1,120 m | 6.2m | 55 cm | 802 metres | 19.75 m | 1500 ft | 230m | four metres | 67.3 m | 980 feet | 3 km | 505 m | 28 meters | 0.8 m"
  intents:
    record_outcrop:
      description: "note what is seen in the field or the core"
      templates: |
        The {formation} is quite {texture} here and full of {mineral}.
        At {locality} the {formation.upper} rests directly on the {formation.lower}.
        We hit {mineral} at {depth}.
        Below {depth} the core turns {texture}.
        The {formation.lower} is capped by a thin layer of {formation.upper}.
        My compass is playing up, so treat these dips with caution.
        I am standing on a {texture} ledge at the eastern end of {locality}.
        The drill entered the {formation} at {depth}, sooner than we expected.
        What I took for gold is only {mineral}.
        {locality} stop four, {texture}, some {mineral}
    manage_sample:
      description: "label samples and request analyses"
      templates: |
        Bag this one as {sample_id} and note that it came from {depth}.
        Send {sample_id} off for a thin section.
        Is there enough {mineral} in {sample_id} to get a date?
        Have the assays from {locality} come back?
        {sample_id} is too {texture} to be worth cutting.
        Do we need a permit to take rocks out of {locality}?
        I mislabelled {sample_id}, which really belongs to the {formation}.
        Two of the crates are still at the depot.
        List the {locality} samples that contain {mineral}.
        Run a duplicate of {sample_id}, because that grade looks too good.
    look_up_geology:
      description: "consult maps and earlier work"
      templates: |
        How old is the {formation}?
        Has anyone reported {mineral} from {locality}?
        Is there a time gap where the {formation.upper} overlies the {formation.lower}?
        Download the survey map of {locality} for offline use.
        What would the temperature be at {depth} in {locality}?
        Why is the {formation} so {texture} near the fault?
        Compare {sample_id} with published analyses of the {formation}.
        Who first mapped {locality}?
        Should we expect the {formation.lower} underneath the {formation.upper} here?
        Tell me how to recognise {mineral} with only a hand lens.

archaeology_finds:
  entities:
    site:
      aliases: ["excavation", "dig"]
      descriptions: ["name of an archaeological site", "where the digging takes place"]
      values: "Çatalhöyük | Great Zimbabwe | Mohenjo-daro | Vindolanda | Caral | Göbekli Tepe | Ban Chiang | Skara Brae | Cahokia | Meroë | Sanxingdui | Tell Brak | Birka | Jenné-jeno | Monte Albán | Nan Madol | Lepenski Vir | Kilwa Kisiwani | Dholavira | Biskupin | Sannai-Maruyama | Must Farm"
    period:
      aliases: ["culture", "era"]
      descriptions: ["archaeological period or culture", "the age to which a find is assigned"]
      values: "Neolithic | Late Bronze Age | Roman | Jōmon | Viking Age | Natufian | Abbasid | Moche | Hallstatt | Lapita | Mesolithic | Han | Aksumite | Minoan | La Tène | Mississippian | Ptolemaic | Chalcolithic | Merovingian | Nok | Ubaid | Early Harappan"
    artefact:
      aliases: ["find", "object type"]
      descriptions: ["kind of object dug up", "what the excavated thing is"]
      values: "brooch | potsherd | arrowhead | bead | coin | spindle whorl | figurine | comb | axe | lamp | ring | loom weight | seal | needle | bowl | fish hook | scraper | buckle | quern | pendant | roof tile | gaming piece"
    material:
      aliases: ["fabric", "substance"]
      descriptions: ["what a find is made of", "the stuff of the object"]
      values: "flint | bronze | bone | obsidian | clay | jade | iron | amber | shell | glass | antler | copper alloy | leather | gold | faience | ivory | lead | carnelian | wood | basalt | silver | soapstone"
    context_no:
      aliases: ["context", "layer number"]
      descriptions: ["number of an excavated deposit", "the code of the layer or feature on the record sheet"]
      values: "1042 | C217 | SU 88 | 3305 | F19 | L.407 | US 1260 | 7718 | B-114 | 2009a | K12 | 560 | T3-044 | 9121 | A/63 | 4480 | F.702 | 118 | SU 3051 | 6002 | D7-15 | 835"
      roles:
        above: "the later deposit on top"
        below: "the earlier deposit underneath"
    specialist:
      aliases: ["expert", "analyst"]
      descriptions: ["person who studies the finds", "the colleague asked for an opinion"]
      pool: "person"
      values: "Salima Karim | Dr Chirikure | Ruth Solís | Ian Hodge | Çiğdem Atakan | Prof. Mizoguchi | Nayanjot Lal | Neil Pryce | Rasmi Chaiyo | Innocent Moyo | Marija Gimbutė | Eduardo Neves | Zeinab Badri | Dr. Lindqvist"
  intents:
    register_find:
      description: "record an excavated object"
      templates: |
        We have just lifted a {material} {artefact} from {context_no}.
        Register one {artefact}, probably {period}, from the spoil heap.
        This is the first piece of {material} we have had at {site}.
        {specialist} spotted the {artefact} while sieving {context_no}.
        Change the material to {material} now that it has been washed.
        It came out in three pieces, unfortunately.
        Photograph the {period} {artefact} with a scale before it dries.
        Everything from {context_no} goes into the {site} store tonight.
        A farmer has brought in a {artefact} that he found near {site}.
        {context_no} {material} {artefact} x2
    record_layers:
      description: "describe the sequence of deposits"
      templates: |
        {context_no.above} seals {context_no.below} across the whole trench.
        We found {context_no.below} directly underneath {context_no.above}.
        I think {context_no} is a {period} rubbish pit.
        Does the {period} floor continue into the next trench?
        Update the matrix to show {context_no.above} lying over {context_no.below}.
        There are flecks of {material} all through {context_no}.
        The section collapsed overnight and must be redrawn.
        {specialist} doubts that {site} was occupied that early.
        How deep are the {period} levels at {site}?
        The {artefact} gives us the earliest possible date for {context_no}.
    seek_opinion:
      description: "find parallels or consult an expert"
      templates: |
        Are there parallels for this {artefact} at {site}?
        Send the {material} to {specialist} for analysis.
        Could a {artefact} like this really be {period}?
        Has {specialist} finished the report on {site}?
        Where did the people of {site} get their {material}?
        Find me a typology of {period} pottery.
        Ask {specialist} whether the {artefact} was repaired in antiquity.
        Who is the best person for {period} {material}?
        I would like to compare our dates with those from {site}.
        {specialist} is visiting, so lay out the finds from {context_no}.

casting_director_desk:
  entities:
    actor:
      aliases: ["performer", "talent"]
      descriptions: ["performer considered for a part", "name of the actor"]
      values: "Song Kang-ho | Thuso Mbedu | Mads Mikkelsen | Tabu | Ricardo Darín | Golshifteh Farahani | Renate Reinsve | Omar Sy | Sakura Andō | Wagner Moura | Sandra Hüller | Cliff Curtis | Hiam Abbass | Yalitza Aparicio | Nawazuddin Siddiqui | Dolly de Leon | Barry Keoghan | Genevieve Nnaji | Tony Leung | Alba Rohrwacher | Joanna Kulig | Deborah Mailman"
      roles:
        dropped: "the actor leaving the part"
        chosen: "the actor taking it over"
    character:
      aliases: ["part", "role name"]
      descriptions: ["character in a script", "the part that has to be filled"]
      values: "Lady Macbeth | Hedda | Uncle Vanya | Blanche DuBois | Antigone | Inspector Goole | Willy Loman | Mother Courage | Cyrano | Nora Helmer | Prospero | Elesin | Bernarda | Young Marta | Detective Osei | Shakuntala | Tartuffe | Miss Julie | Second Gravedigger | Mrs Danvers | Peer | Captain Ahab"
    production:
      aliases: ["project", "show"]
      descriptions: ["title of a film, series or play being cast", "the job the auditions are for"]
      pool: "title"
      values: "The Cherry Orchard | Blood Wedding | A Raisin in the Sun | Death and the King's Horseman | Top Girls | The Visit | Translations | Rhinoceros | Ghosts | Hayavadana | The House of Bernarda Alba | Life Is a Dream | Incendies | Thunderstorm"
    agency:
      aliases: ["representation", "talent agency"]
      descriptions: ["firm that represents performers", "who to ring about an actor"]
      values: "CAA | Curtis Brown | WME | United Agents | Agence Adéquat | Independent Talent | Gersh | Hamilton Hodell | Shanahan Management | UTA | Horipro | BH Entertainment | Lisa Richards | Artmedia | Kuranda | Troika | Paradigm | Amuse | Johnson & Laird | Lindberg Management | Conway van Gelder Grant | Tavistock Wood"
    skill:
      aliases: ["special skill", "ability"]
      descriptions: ["practical ability a part calls for", "something the performer must be able to do"]
      values: "horse riding | fencing | tap dancing | singing | juggling | stage combat | sign language | swimming | boxing | puppetry | ballet | improvisation | archery | skateboarding | mime | driving | ice skating | capoeira | yodelling | rock climbing | sleight of hand | acrobatics"
    quality:
      aliases: ["manner", "type"]
      descriptions: ["adjective for the feel of a performance", "how someone comes across in the room"]
      values: "menacing | warm | deadpan | vulnerable | regal | awkward | charming | weary | intense | playful | stern | naive | mysterious | brash | gentle | wooden | funny | haunted | earthy | aloof | magnetic | understated"
  intents:
    suggest_actors:
      description: "find candidates for a part"
      templates: |
        Who could play {character} in {production}?
        The director wants somebody {quality}, a bit like {actor}.
        Does {agency} have anyone who is good at {skill}?
        {character} has to be convincing at {skill} from the first scene.
        I would love to see {actor} try something {quality}.
        We should be looking at unknowns for this one.
        Has {actor} done any {skill} on screen?
        Write a breakdown describing {character} as {quality}.
        Send the {production} brief to {agency} first.
        {character} ideas, {quality}, {skill} a plus
    run_auditions:
      description: "arrange and review auditions"
      templates: |
        Ask {agency} whether {actor} would read for {character}.
        {actor} was wonderfully {quality} in the second take.
        Send out the sides for {production} tonight.
        We need a bigger studio to test their {skill}.
        Call {actor} back to read opposite our {character}.
        None of the tapes from {agency} will open.
        I found her too {quality} for {character}.
        How many people have we seen for {production} so far?
        The waiting room is full and we are an hour behind.
        His résumé lists {skill}, but I would like proof.
    make_offer:
      description: "offer or recast a part"
      templates: |
        Offer {character} to {actor} through {agency}.
        {actor.dropped} has pulled out, so we are going with {actor.chosen}.
        Is {actor} free for the whole run of {production}?
        {actor.chosen} replaces {actor.dropped} as {character}.
        {agency} is asking for top billing on {production}.
        Add two weeks of {skill} lessons to the deal.
        Tell the producers that {actor.chosen} can step in for {actor.dropped}.
        Please let {agency} know gently that it went another way.
        Do not announce {actor} until {production} is fully financed.
        We still have no understudy for {character}.

wine_show_judging:
  entities:
    producer:
      aliases: ["winery", "estate"]
      descriptions: ["maker of an entered wine", "the estate named on the entry form"]
      values: "Penfolds | Catena Zapata | Château Musar | Kanonkop | Vega Sicilia | Egon Müller | Cloudy Bay | Pheasant's Tears | Grace Wine | Quinta do Noval | Nyetimber | Concha y Toro | Sula Vineyards | Ridge | Gaja | Domaine Sigalas | Royal Tokaji | Bodega Garzón | Inniskillin | Movia | Ao Yun | Bründlmayer"
    grape:
      aliases: ["variety", "cultivar"]
      descriptions: ["grape variety", "what the wine is made from"]
      values: "Riesling | Malbec | Saperavi | Assyrtiko | Pinotage | Nebbiolo | Koshu | Furmint | Tannat | Chenin Blanc | Touriga Nacional | Grüner Veltliner | Shiraz | Carménère | Albariño | Xinomavro | Pinot Noir | Blaufränkisch | Torrontés | Öküzgözü | Sémillon | Plavac Mali"
    wine_region:
      aliases: ["appellation", "origin"]
      descriptions: ["area where a wine is grown", "the district shown on the label"]
      values: "Barossa Valley | Mosel | Kakheti | Bekaa Valley | Swartland | Ribera del Duero | Central Otago | Uco Valley | Douro | Santorini | Wachau | Ningxia | Finger Lakes | Yamanashi | Colchagua | Okanagan | Etna | Jura | Valle de Guadalupe | Goriška Brda | Nashik | Hemel-en-Aarde"
    descriptor:
      aliases: ["tasting term", "impression"]
      descriptions: ["adjective for how a wine tastes or smells", "the judge's word for what is in the glass"]
      values: "oaky | crisp | jammy | floral | tannic | corked | oxidised | smoky | flabby | silky | herbal | saline | buttery | peppery | thin | honeyed | austere | earthy | zesty | bitter | well balanced | volatile"
    medal:
      aliases: ["award", "medal level"]
      descriptions: ["level of award", "what the panel decides to give"]
      closed: true
      values: "gold | silver | bronze | double gold | platinum | commended | trophy"
    entry_no:
      aliases: ["exhibit number", "glass code"]
      descriptions: ["code hiding the identity of an entry", "the number on the glass in a blind tasting"]
      values: "114 | B27 | 2081 | R-306 | 47 | W912 | 5530 | C4-18 | 709 | A03 | 1266 | SP-21 | 388 | F7 | 9045 | 62b | D-150 | 831 | T12 | 4407 | 256 | M-88"
      roles:
        preferred: "the entry judged better"
        other: "the entry judged worse"
  intents:
    score_entry:
      description: "give notes and an award"
      templates: |
        Number {entry_no} is {descriptor}, and I would give it {medal}.
        I prefer {entry_no.preferred} to {entry_no.other} by some distance.
        This is exactly what {grape} from {wine_region} should taste like.
        It is too {descriptor} for a {medal}, in my view.
        Move {entry_no} up to {medal}, as it has opened out in the glass.
        {entry_no.other} is not as fine as {entry_no.preferred}.
        My palate needs a break.
        Write that the finish on {entry_no} is slightly {descriptor}.
        Are we being harsh on {descriptor} styles of {grape}?
        {entry_no} {descriptor} {medal}
    manage_class:
      description: "organise classes and pours"
      templates: |
        Could we have a second bottle of {entry_no}? This one seems {descriptor}.
        How many entries are there in the {grape} class?
        I consult for {producer}, so keep me off that panel.
        Pour the {wine_region} wines before lunch.
        {producer} has entered its {grape} in the wrong category.
        The whites are being served far too cold.
        Does a blend count as {grape} under the rules for {wine_region}?
        The samples from {producer} are stuck at customs.
        Keep {entry_no.preferred} for the taste-off and clear away {entry_no.other}.
        Which of our judges knows {wine_region} best?
    review_results:
      description: "look at the outcome after judging"
      templates: |
        Now that the marks are locked, was {entry_no} the {producer}?
        How many wines from {wine_region} took {medal}?
        {producer} has won {medal} for its {grape} three years running.
        Draft the chair's comments on {grape}.
        Send {producer} the panel's feedback.
        I never expected {wine_region} to do so well with {grape}.
        Print a {medal} certificate for {producer}.
        The winemaker at {producer} objects to being called {descriptor}.
        Compare this year's {wine_region} results with the last show.
        {producer} {wine_region} {grape} should be on the dinner list.

humanitarian_coordination:
  entities:
    aid_agency:
      aliases: ["partner", "relief organisation"]
      descriptions: ["organisation delivering aid", "which charity or agency is doing the work"]
      values: "Médecins Sans Frontières | UNHCR | World Food Programme | BRAC | Norwegian Refugee Council | Oxfam | Islamic Relief | Caritas | ACTED | Mercy Corps | Gift of the Givers | Welthungerhilfe | Concern Worldwide | UNICEF | Turkish Red Crescent | Save the Children | ALIMA | Tzu Chi | People in Need | Amref | Action Against Hunger | ShelterBox"
      roles:
        outgoing: "the agency handing over"
        incoming: "the agency taking over"
    location:
      aliases: ["settlement", "affected area"]
      descriptions: ["place where aid is needed or stored", "the town, camp or district concerned"]
      values: "Cox's Bazar | Kakuma | Goma | Beira | Zaatari | Maiduguri | Les Cayes | Tacloban | Adré | Baidoa | Hatay | Sindhupalchok | Bentiu | Cúcuta | Palu | Herat | Dollo Ado | Port Vila | Nsanje | Derna | Bidibidi | Kaya"
      roles:
        origin: "where the goods leave from"
        destination: "where the goods are going"
    supply:
      aliases: ["relief item", "commodity"]
      descriptions: ["kind of relief goods", "what is being handed out"]
      values: "blankets | tarpaulins | rice | hygiene kits | mosquito nets | jerry cans | tents | cooking oil | soap | solar lamps | chlorine tablets | lentils | mattresses | seeds | vaccines | stoves | winter coats | buckets | therapeutic food | roofing sheets | drinking water | school bags"
    quantity:
      aliases: ["count", "how many"]
      descriptions: ["number of units sent or needed", "the figure before the unit"]
      pool: "number"
      values: "500 | 1,200 | forty | 18 | 3000 | 75 | two hundred | 12.5 | 860 | 10,000 | sixty | 240 | 9 | 4,500"
    unit:
      aliases: ["packaging", "measure"]
      descriptions: ["unit in which goods are counted", "what the load is measured in"]
      closed: true
      values: "tonnes | pallets | cartons | sacks | truckloads | boxes | bales | containers | crates | kilos"
    hazard:
      aliases: ["emergency", "cause"]
      descriptions: ["type of disaster", "what caused the crisis"]
      values: "flood | earthquake | cyclone | drought | landslide | cholera outbreak | fire | eruption | tsunami | famine | fighting | typhoon | locust swarm | heatwave | dam collapse | measles epidemic | storm surge | cold snap | hurricane | crop failure | mudslide | aftershock"
  intents:
    report_needs:
      description: "describe the situation on the ground"
      templates: |
        The {hazard} has left most families in {location} without {supply}.
        {aid_agency} estimates that it needs {quantity} {unit} of {supply}.
        How many people have reached {location} since the {hazard}?
        Add the assessment by {aid_agency} to today's situation report.
        What people keep asking us for is {supply}.
        The phone network is still down across the valley.
        We have only {quantity} {unit} left in {location}.
        Draft an appeal to donors about the {hazard}.
        The clinic in {location} survived the {hazard} but has run out of {supply}.
        {location} {hazard} update please
    move_supplies:
      description: "arrange a delivery of relief goods"
      templates: |
        Send {quantity} {unit} of {supply} from {location.origin} to {location.destination}.
        Has the convoy for {location.destination} left {location.origin} yet?
        {aid_agency} can lend us {quantity} {unit} until our shipment clears.
        The road to {location} has been closed by the {hazard}.
        Keep the {supply} dry, whatever else happens.
        {location.destination} needs the {supply} more, so release the stock held in {location.origin}.
        The waybill says {quantity} {unit}, but the storekeeper counted fewer.
        Could {aid_agency} find room for our {supply} on its barge?
        The drivers refuse to travel after dark.
        Make that {quantity} {unit}, as the smaller lorry has broken down.
    coordinate_partners:
      description: "agree who does what"
      templates: |
        Who is working in {location} apart from {aid_agency}?
        {aid_agency.outgoing} is handing the clinic over to {aid_agency.incoming}.
        Invite {aid_agency} to the meeting on the {hazard} response.
        Two teams have been giving out {supply} in the same part of {location}.
        {aid_agency.incoming} will run {location} once {aid_agency.outgoing} has left.
        Ask {aid_agency} what it learned from the last {hazard}.
        Nobody has taken responsibility for {supply} yet.
        Does {aid_agency} have permission to enter {location}?
        Transfer the warehouse keys to {aid_agency.incoming} from {aid_agency.outgoing}.
        Share the map of {location} with the local authorities.
