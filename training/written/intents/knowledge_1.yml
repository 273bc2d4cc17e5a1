kings_and_queens_tutor:
  reign_dates:
    aliases: "when_ruled | years on throne"
    description: "asking when a monarch was in power"
    messages: "henry the eighth was king from when to when | which century does charlemagne belong to | what year did victoria come to the throne | dates for louis xiv please | when did catherine the great's reign begin"
  how_long:
    aliases: "reign_length | duration of rule"
    description: "the amount of time a ruler stayed in power"
    messages: "how many days did lady jane grey last | did franz joseph manage more than sixty years | how long was cnut in charge | total years akbar spent as emperor | edward viii was only there a few months wasn't he"
  successor:
    aliases: "who_next | get_heir"
    description: "the user wants to know who took the crown afterwards"
    messages: "who came after elizabeth the first | once augustus was gone who took over | richard the lionheart had no heir so who got england | next tsar following ivan the terrible | name queen anne's successor"
  predecessor:
    aliases: "who_before | previous ruler"
    description: "tell who held the throne earlier"
    messages: "who did william the conqueror replace | emperor just before nero | george iii inherited it from whom | who was sultan prior to suleiman | I need the one that came ahead of mary tudor"
  cause_of_death:
    aliases: "how died | royal_demise"
    description: "how a ruler's life ended"
    messages: "what killed king john | was alexander the great poisoned | did cleopatra really use a snake | is the arrow in harold's eye true | explain the death of william rufus"
  buried_where:
    aliases: "tomb | find_grave"
    description: "location of a monarch's remains"
    messages: "which church holds richard iii now | what did they do with napoleon's body | has anyone found genghis khan's grave | where is anne boleyn buried | final resting place of the romanovs"
  spouse:
    aliases: "consort | royal_marriages"
    description: "asking whom a king or queen married"
    messages: "who was victoria's husband | list the six wives for me | which woman did justinian marry | did mary queen of scots wed more than once | eleanor of aquitaine's first spouse"
  dynasty:
    aliases: "house | which_family"
    description: "identify the royal line a ruler belonged to"
    messages: "was james the first a stuart or a tudor | is philip ii of spain a habsburg | kangxi ming or qing | which dynasty was babur | henry vi york or lancaster I always mix them up"
  explain_nickname:
    aliases: "epithet | why called that"
    description: "the user asks how a ruler earned a byname"
    messages: "why was ethelred unready | how come they call her bloody mary | what's the story behind harald bluetooth's name | longshanks, was that about his legs | where did the sun king nickname come from"
military_history_desk:
  who_won:
    aliases: "battle_outcome | victor"
    description: "which side came out on top in a battle"
    messages: "did the french lose at agincourt | how did it end at midway | was jutland a draw | who won at hastings | bannockburn scots or english victory"
  why_won:
    aliases: "reason_for_victory | tactics analysis"
    description: "explain what decided a battle"
    messages: "how did hannibal beat a much bigger army at cannae | what went wrong for napoleon at waterloo | was it the longbow that made the difference at crecy | why did the armada fail | what gave the greeks the edge at salamis"
  war_causes:
    aliases: "why it started | origins"
    description: "the user wants the reasons a conflict broke out"
    messages: "how did one shooting in sarajevo drag in all of europe | what were britain and russia quarrelling about in crimea | why did the southern states secede | what set off the first crusade | causes of the boer war"
  aftermath:
    aliases: "consequences | what_changed_after"
    description: "long-term effects of a conflict"
    messages: "what became of the ottoman empire after 1918 | how did vietnam change american politics | what state was germany left in by 1648 | lasting effects of the norman conquest | how did japan rebuild following the surrender"
  casualties:
    aliases: "death_toll | losses"
    description: "how many were killed or wounded"
    messages: "how many men fell on the first day of the somme | number of dead at stalingrad | what did gettysburg cost in lives | soviet losses 1941 to 45 | casualties at verdun"
  army_size:
    aliases: "troop numbers | how_many_fought"
    description: "asking about the strength of the forces involved"
    messages: "how many soldiers landed on d day | were there really only 300 at thermopylae | by what ratio were the british outnumbered at rorke's drift | how many ships did nelson bring | size of the army that marched on moscow"
  commander:
    aliases: "who_led | general lookup"
    description: "name the person who led a force"
    messages: "who was in charge of the eighth army at el alamein | which admiral planned pearl harbor | the prussian general who turned up late in 1815 | who gave the orders to the light brigade | viet minh commander at dien bien phu"
  weapons:
    aliases: "arms and armour | equipment_info"
    description: "questions about what soldiers fought with"
    messages: "how far could a trebuchet throw | what rifle did tommies carry | tell me about the t-34 | could chain mail stop an arrow | what on earth is a halberd"
  treaty_terms:
    aliases: "peace deal | what_was_agreed"
    description: "the contents of a peace settlement"
    messages: "what did germany have to give up at versailles | what was signed at panmunjom | which lands changed hands at utrecht | terms of the treaty of nanking | what conditions did grant offer lee"
ancient_world_homework:
  daily_life:
    aliases: "how people lived | everyday_customs"
    description: "what ordinary existence was like in antiquity"
    messages: "did roman kids go to school | what did egyptian farmers wear | how did athenians wash | what were houses like in ur | a normal day for a spartan girl"
  how_built:
    aliases: "construction_method | ancient engineering"
    description: "the techniques used to put up a monument"
    messages: "how did they lift the blocks at giza | what keeps the pantheon dome up | were the stonehenge stones floated or dragged | how were aqueducts built | inca walls fit so tight with no mortar, what's the trick"
  when_built:
    aliases: "monument age | construction_date"
    description: "asking how old a structure is"
    messages: "how old is the sphinx | what year was the colosseum finished | which century is the parthenon from | date of hadrian's wall | when was petra built"
  why_built:
    aliases: "purpose | what_was_it_for"
    description: "the user asks what a monument was meant for"
    messages: "what was a ziggurat used for | what's the point of the terracotta army | were the nazca lines religious | why did they build obelisks | who was the great wall supposed to keep out"
  gods:
    aliases: "deity_lookup | pantheon"
    description: "who a deity was and what they ruled over"
    messages: "who's the one with the jackal head | what was hestia in charge of | roman version of poseidon | tell me about ishtar | babylonian god of storms"
  retell_myth:
    aliases: "legend | story time"
    description: "narrate a legend"
    messages: "what happens with theseus and the minotaur | give me the short version of gilgamesh | I want to hear the one about the boy who flew too near the sun | tell the romulus and remus story | retell the osiris myth"
  scripts:
    aliases: "writing_systems | old alphabets"
    description: "questions on early writing and its decipherment"
    messages: "how do you read hieroglyphs | has anyone cracked linear a | what are those wedge marks on clay tablets | did the phoenicians have vowels | why does the rosetta stone matter"
  collapse:
    aliases: "decline_and_fall | why it ended"
    description: "reasons a civilisation came to an end"
    messages: "why did the maya abandon their cities | what finished off the western empire | did a volcano wipe out the minoans | how come the hittites just vanished | indus valley collapse"
  check_source:
    aliases: "reliability | evaluate_evidence"
    description: "judge whether a historical account can be trusted"
    messages: "can I trust herodotus | is suetonius just gossip | caesar wrote about his own wars so is he biased | how accurate is homer as evidence | is livy a good source for early rome"
school_atlas_helper:
  capital:
    aliases: "seat of government | capital_lookup"
    description: "which city a country is governed from"
    messages: "where does bolivia's government sit | is it sydney or canberra | kazakhstan capital | which city is nigeria run from these days | ankara or istanbul, which has the parliament"
  borders:
    aliases: "neighbours | adjacent_countries"
    description: "list the countries next to a country"
    messages: "what's next to paraguay | does poland touch russia | which nations surround laos | who is directly north of zambia | everything that borders chad"
  population:
    aliases: "how_many_people | inhabitants"
    description: "the number of people living in a place"
    messages: "how many live in lagos | does india have more people than china now | headcount for iceland | number of residents in greater tokyo | population of peru"
  area:
    aliases: "how big | land_size"
    description: "asking how much land a place covers"
    messages: "mongolia in square kilometres | how many times would wales fit into texas | is greenland really as huge as it looks | how tiny is monaco | total area of algeria"
  flag:
    aliases: "describe_flag | national colours"
    description: "say what a given country's flag looks like"
    messages: "what colours does estonia fly | which way do the belgian stripes go | describe the flag of bhutan | how many stars do I draw for new zealand | what's the emblem in the middle of mexico's"
  identify_flag:
    aliases: "whose flag | flag_to_country"
    description: "the user describes a flag and wants the country"
    messages: "green with a red circle, whose is that | saw one with a cedar tree on it | blue and yellow cross which country | who has the flag made of two triangles | a ship went by flying red with a black two headed eagle"
  languages:
    aliases: "what_do_they_speak | official tongue"
    description: "what is spoken in a country"
    messages: "what do they speak in suriname | is french still used in senegal | do most swiss people talk german | official languages of singapore | mother tongue of people in andorra"
  where_is:
    aliases: "locate_place | which continent"
    description: "place a country or city on the globe"
    messages: "which continent is eritrea on | I can't find tuvalu anywhere | timbuktu is in what country | point me to kaliningrad | which ocean are the seychelles in"
  old_name:
    aliases: "formerly | renamed_places"
    description: "what a place used to be called"
    messages: "what was zimbabwe before 1980 | sri lanka used to be called what | what did the british call chennai | oslo's old name | how was st petersburg known in soviet times"
  exports:
    aliases: "main_products | trade goods"
    description: "the goods a country sells to the world"
    messages: "what does chile ship out the most | is cocoa ghana's top earner | what do other countries buy from bangladesh | norway's main exports | besides oil what does angola sell"
landforms_revision:
  how_formed:
    aliases: "formation_process | origin of landform"
    description: "explain the process that creates a landscape feature"
    messages: "what makes an oxbow lake | why are the himalayas there | steps from a cave to an arch to a stack | how are fjords formed | what carved the grand canyon"
  name_feature:
    aliases: "what is this landform | identify_landform"
    description: "the user describes a landform and needs the term"
    messages: "a ridge of sand sticking out from the coast is called what | armchair shaped hollow on a mountainside | word for a ring of coral round a lagoon | flat topped hill with steep sides in the desert | name the feature where two rivers join"
  elevation:
    aliases: "how_high | peak height"
    description: "height above sea level"
    messages: "how tall is kilimanjaro | k2 in metres | is ben nevis over 4000 feet | how high up is la paz | elevation of mont blanc"
  depth:
    aliases: "how_deep | distance to bottom"
    description: "how far down a lake, sea or trench goes"
    messages: "how far down does the mariana trench go | metres to the bottom of baikal | is the north sea shallow | max depth of loch ness | would the eiffel tower be covered if you dropped it in lake tanganyika"
  river_source:
    aliases: "headwaters | where_it_starts"
    description: "asking where a river begins"
    messages: "where does the danube rise | which glacier feeds the ganges | the blue nile comes out of what lake | source of the thames | starting point of the mekong"
  river_mouth:
    aliases: "outflow | where_it_ends"
    description: "asking where a river finishes"
    messages: "what does the volga empty into | where does the rhine reach the sea | does the okavango ever get to the ocean | mouth of the niger | the yukon drains into what"
  biome:
    aliases: "ecosystem_type | vegetation zone"
    description: "characteristics of a major natural region"
    messages: "what is the tundra like | layers of a tropical rainforest | main features of savanna | what grows in the taiga | describe the mediterranean scrub biome"
  case_study:
    aliases: "exam example | real_world_example"
    description: "supply a real event or place to cite in an exam"
    messages: "I need a real earthquake in a poorer country to write about | facts and figures on the boscastle flood for my nine marker | which eruption should I learn for paper one | give me a coastal erosion case study | somewhere I can cite for desertification"
  read_map:
    aliases: "map_skills | grid refs"
    description: "help with contours, scales and grid references"
    messages: "how do six figure grid references work | what does it mean when the brown lines are close together | is it eastings or northings first | I don't get 1:25000 | what's the little blue triangle on an os map"
periodic_table_pal:
  symbol:
    aliases: "element_abbreviation | letters for element"
    description: "give the one or two letters that stand for an element"
    messages: "how do I write tungsten for short | which letters stand for tin | is potassium P or K | symbol for antimony | mercury is abbreviated how"
  symbol_to_name:
    aliases: "decode symbol | which_element"
    description: "the user has a symbol and wants the element it stands for"
    messages: "what is Pb | my worksheet says Sr and I have no clue | Ag stands for | is Mn magnesium or manganese | full name of Xe"
  atomic_number:
    aliases: "Z | proton_count"
    description: "how many protons an element has"
    messages: "how many protons in iron | what's Z for cobalt | is gold 79th in the table | nuclear charge of neon | atomic number of boron"
  atomic_mass:
    aliases: "Ar | element weight"
    description: "the relative weight of an element's atoms"
    messages: "how heavy is one atom of carbon | chlorine is 35.5 right | copper in amu | relative mass of sulfur | grams per mole for zinc"
  e_config:
    aliases: "electron_configuration | shells"
    description: "show how an atom's electrons are arranged"
    messages: "fill the orbitals for chromium | is sodium 2 8 1 | write out bromine in spdf | does 4s go before 3d in titanium | shell diagram for argon"
  melting_point:
    aliases: "mp | when_it_melts"
    description: "temperature at which a solid turns liquid"
    messages: "how hot before lead goes runny | would gallium liquefy in my hand | what temperature makes iron molten | melting point of silver | will a campfire turn aluminium into a puddle"
  uses:
    aliases: "applications | what_is_it_for"
    description: "what an element is good for in practice"
    messages: "what do we need neodymium for | which products contain cobalt | why does industry want so much argon | everyday uses of iodine | is bismuth good for anything"
  discovered_by:
    aliases: "discoverer | element history"
    description: "asking who first found an element"
    messages: "who found radium | was oxygen priestley or scheele | which chemist first isolated sodium | who discovered helium | person credited with phosphorus"
  explain_trend:
    aliases: "periodicity | group_pattern"
    description: "why a property changes along a row or down a group"
    messages: "why do atoms get smaller left to right | how come alkali metals get more reactive going down | what happens to electronegativity across period 3 | ionisation energy dips at aluminium and I don't see why | explain the trend in the halogens"
reaction_homework_coach:
  balance:
    aliases: "balance_equation | fix coefficients"
    description: "make the atoms match on both sides of an equation"
    messages: "Fe + O2 -> Fe2O3 what numbers go in front | I've got three oxygens on the left and two on the right help | coefficients for burning propane | balance H2 + N2 = NH3 | can't get the hydrogens to even out"
  predict_products:
    aliases: "what_forms | complete the reaction"
    description: "the user gives reactants and asks what they make"
    messages: "zinc plus hydrochloric acid gives what | what do I get if I heat calcium carbonate | AgNO3 + NaCl -> ? | sodium dropped in water makes | products of ethene with bromine"
  reaction_type:
    aliases: "classify | what kind of reaction"
    description: "say which category a reaction falls in"
    messages: "is rusting redox | would you call this displacement or decomposition | acid plus alkali counts as what | what type is 2Mg + O2 | addition or substitution for methane and chlorine"
  name_compound:
    aliases: "nomenclature | formula_to_name"
    description: "turn a formula into words"
    messages: "what is KMnO4 called | CH3CH2COOH in iupac | how do I say N2O5 | is FeCl3 iron two or iron three chloride | name Na2SO3"
  formula:
    aliases: "write_formula | name to formula"
    description: "give the chemical notation for a named substance"
    messages: "how do I write ammonium sulfate | glucose in letters and numbers | does calcium hydroxide need brackets | formula for nitric acid | put magnesium nitride in symbols"
  moles:
    aliases: "stoichiometry | reacting_masses"
    description: "help working out reacting amounts"
    messages: "how much CO2 comes from 10 g of limestone | which reagent runs out first here | walk me through percent yield | how many moles in 36 g of water | what mass of magnesium do I need for 4 g of the oxide"
  bonding:
    aliases: "bond_type | what holds it together"
    description: "questions about the forces joining atoms"
    messages: "is table salt ionic or covalent | what holds a metal together | does HCl share its electrons | dot and cross diagram for ammonia | bonding in graphite"
  lab_safety:
    aliases: "hazards | precautions"
    description: "precautions to take before an experiment"
    messages: "do I need goggles for dilute alkali | is it acid into water or the other way | should this be done in the fume cupboard | what does the flame over a circle label mean | safety rules for bunsen burners"
  test_for:
    aliases: "identify_ion | detection method"
    description: "how to detect a gas or ion"
    messages: "how can I prove the gas is hydrogen | what shows there's sulfate in a solution | is limewater the way to spot carbon dioxide | test for starch | way to tell chloride from bromide"
  check_answer:
    aliases: "mark my work | am_i_right"
    description: "the student gives a result and wants it marked"
    messages: "I got 0.25 mol is that right | I put endothermic for question 4, yes or no | my final figure is 88 grams did I mess up | check my answer, pH 3 | I wrote that the copper is reduced, would that get the mark"
school_lab_practicals:
  method:
    aliases: "procedure | how_to_do_it"
    description: "the steps of an experiment"
    messages: "talk me through a titration | how do I grow copper sulfate crystals | what do I do first in paper chromatography | steps for separating sand and salt | method for electrolysis of brine"
  apparatus:
    aliases: "kit list | equipment_needed"
    description: "what equipment to get out"
    messages: "which glassware for a distillation | do I need a burette or will a cylinder do | what should be on the tray for the rates practical | what do I collect the gas in | apparatus for filtering"
  how_long:
    aliases: "duration | time_needed"
    description: "asking how much time an experiment takes"
    messages: "will it fit in a fifty minute lesson | how many days until the crystals are ready | how long does reflux take | do the nails need a whole week to rust | minutes needed for the solvent to climb the paper"
  expected_result:
    aliases: "what should happen | observations"
    description: "what one ought to see if it works"
    messages: "what colour should phenolphthalein go at the end | is it supposed to fizz when I add the marble | what will I see at the cathode | expected result for lithium in the flame | should the tube feel warm afterwards"
  went_wrong:
    aliases: "troubleshoot | failed_experiment"
    description: "the user reports that an experiment did not work"
    messages: "my spots all smeared into one streak | I added the whole burette and nothing changed | the filtrate is still cloudy | we got brown sludge and no crystals | bulb won't light, what went wrong"
  report_spill:
    aliases: "accident | broke something"
    description: "something has been spilled or broken in the lab"
    messages: "I knocked the acid over | there's silver nitrate all across the bench | a beaker smashed and it's dripping on the floor | small spill by the sink | my partner tipped iodine down her sleeve"
  disposal:
    aliases: "waste | how_to_throw_away"
    description: "how to get rid of leftovers properly"
    messages: "can this go down the sink | where do I put used filter papers | we've finished with the lead nitrate what now | which bottle is for leftover solvent | disposal of unreacted zinc"
  variables:
    aliases: "fair_test | what to control"
    description: "sort out what is changed, measured and kept constant"
    messages: "what do I have to keep the same | is temperature independent or dependent here | how do I make it a fair test | list the control variables | which thing am I changing and which am I measuring"
  write_up:
    aliases: "lab report | report_help"
    description: "help putting the experiment on paper afterwards"
    messages: "what goes in the conclusion | how should I lay out my table of readings | does the evaluation come before the graph | past tense for the write up? | I have to hand in the report tomorrow and don't know the headings"
backyard_stargazer:
  what_is_that:
    aliases: "identify_object | thing in the sky"
    description: "the user saw something in the sky and wants it identified"
    messages: "really bright dot low in the west after dusk | a string of lights just went over in a line | there's an orange one next to the moon, any idea | tiny fuzzy cluster of six or seven stars | three in a row above my garage what are they"
  find_object:
    aliases: "where to look | star_hop"
    description: "directions to a named target in the sky"
    messages: "how do I get to andromeda from cassiopeia | which way do I face for saturn | help me locate the pole star | where do I point for the ring nebula | can't find vega"
  when_visible:
    aliases: "best_time | rise time"
    description: "the time or season a target can be seen"
    messages: "what time does jupiter come up | which months is orion around | when is the milky way core visible | do I have to stay up past midnight for mars | best season for scorpius"
  moon_phase:
    aliases: "lunar_cycle | how full"
    description: "how much of the moon is lit on a date"
    messages: "is it waxing or waning | crescent or gibbous on saturday | when's the next full moon | are we at first quarter yet | what percent is illuminated tonight"
  eclipse:
    aliases: "next_eclipse | totality"
    description: "upcoming solar and lunar eclipses"
    messages: "when will the sun next be blotted out over spain | is there a blood moon this year | are we in the path of totality | next partial eclipse here | how many minutes of darkness will luxor get in 2027"
  meteors:
    aliases: "shooting stars | shower_peak"
    description: "information on meteor showers"
    messages: "when do the perseids peak | how many geminids an hour can I expect | any shooting stars this week | are the lyrids worth getting up for | best meteor night in autumn"
  buy_scope:
    aliases: "gear advice | telescope_recommendation"
    description: "advice on which instrument to purchase"
    messages: "dobsonian or refractor for a beginner | I have 300 to spend and want to see galaxies | good present for a ten year old who loves planets | are 10x50 binoculars enough to start | which scope should I buy"
  scope_setup:
    aliases: "assemble_telescope | alignment help"
    description: "how to assemble and align a telescope"
    messages: "just unboxed it, which bit goes on first | how do I polar align | where does the counterweight attach | steps to line up the finder | first time setup for a goto mount"
  scope_problem:
    aliases: "telescope fault | bad_view"
    description: "the telescope is not working as it should"
    messages: "everything looks like a doughnut | all I get is black through the eyepiece | the lens keeps fogging up | motor grinds and stops tracking | my scope won't come to focus"
  dark_sites:
    aliases: "light pollution | where_to_observe"
    description: "places to observe away from city glow"
    messages: "somewhere near leeds with no streetlights | closest bortle 3 spot | my town is too bright where can I go | is exmoor good for observing | dark parks within an hour of me"
cosmos_for_kids:
  how_far:
    aliases: "distance | light_years"
    description: "the distance to something in space"
    messages: "miles from here to the moon | how many light years to sirius | is neptune a really really long way away | how far is the sun | kilometres between earth and mars"
  how_big:
    aliases: "size | diameter_lookup"
    description: "asking about the size of a planet, star or galaxy"
    messages: "how many earths fit inside jupiter | is pluto smaller than australia | width of the milky way | how big is betelgeuse | what does ceres measure across"
  how_hot:
    aliases: "temperature | surface_heat"
    description: "the temperature of a body in space"
    messages: "would I freeze on mars | degrees in the middle of the sun | could venus melt metal | how cold does mercury get at night | how hot are blue stars"
  made_of:
    aliases: "composition | what's inside"
    description: "what material a celestial body consists of"
    messages: "are saturn's rings ice or rock | what's inside a comet | is uranus all gas | what is the sun made of | does the moon have an iron core"
  orbit_period:
    aliases: "year length | time_round_sun"
    description: "time taken to go once around"
    messages: "how long is a year on neptune | how many days does mercury need for one lap | halley's comet comes round how often | orbit time of the space station | how long does io take to circle jupiter"
  moons:
    aliases: "natural_satellites | what circles it"
    description: "the natural satellites of a planet"
    messages: "what are the two little ones going round mars called | which planet does titan belong to | how many moons has uranus got | name the four that galileo spotted | does venus have any natural satellites"
  missions:
    aliases: "spacecraft | probe_info"
    description: "questions about probes and rovers"
    messages: "is voyager still working | what did cassini find | has anything ever landed on venus | what is perseverance doing up there | tell me about the rosetta mission"
  astronaut_life:
    aliases: "living in orbit | daily_routine_in_space"
    description: "how people manage everyday things in space"
    messages: "how do they go to the toilet up there | can you sleep while floating | do they shower on the iss | why do astronauts exercise so much | what if your nose itches inside the helmet"
  what_if:
    aliases: "hypothetical | imagine"
    description: "an imagined cosmic scenario"
    messages: "suppose the sun just switched off | say I jumped into a black hole | imagine earth stopped spinning | what if we had two moons | pretend jupiter turned into a star, then what"
  aliens:
    aliases: "life_elsewhere | ET"
    description: "whether anything lives beyond earth"
    messages: "are we alone | could there be fish under europa's ice | did mars ever have germs | has anyone out there sent us a signal | are aliens real"
english_grammar_clinic:
  punctuation:
    aliases: "commas etc | which_mark"
    description: "where commas, apostrophes and other marks belong"
    messages: "do I need a comma before but | semicolon or colon ahead of a list | where does the apostrophe go in childrens | full stop inside or outside the quotes | punctuation after dear sir"
  plural:
    aliases: "more than one | pluralize"
    description: "the form of a noun for more than one"
    messages: "one cactus two what | is it mothers in law or mother in laws | more than one moose | plural of criterion | roofs or rooves"
  past_tense:
    aliases: "irregular_verbs | verb forms"
    description: "give the past form of a verb"
    messages: "today I swim, yesterday I what | is it sneaked or snuck | drink drank and then | past of seek | last night she teached doesn't sound right, what's the form"
  confusables:
    aliases: "which word | commonly_mixed_up"
    description: "choose between two similar words"
    messages: "affect or effect | when is it fewer and when less | I never know principal from principle | stationary vs stationery | is a nice remark a compliment or a complement"
  part_of_speech:
    aliases: "word_class | pos"
    description: "say which class a word belongs to"
    messages: "is quickly an adverb | what kind of word is although | in running is fun, is running a noun | label each word in the cat sat down | what part of speech is the"
  correct_sentence:
    aliases: "proofread | fix my english"
    description: "the user supplies a sentence to be put right"
    messages: "me and him goes to school every days | fix this, she don't have no time | anything wrong with I am living here since 2019 | correct this: he suggested me to go | tidy up the informations are useful"
  explain_rule:
    aliases: "why_is_it_so | grammar lesson"
    description: "teach how a point of grammar works"
    messages: "how does the third conditional work | why do we say big red ball and never red big ball | teach me the subjunctive | I don't understand reported speech | rule for question tags"
  capitals:
    aliases: "upper case | capitalization"
    description: "whether a word starts with a big letter"
    messages: "does spring get a big S | is president upper case in the middle of a line | Mum or mum | which words in a title take capitals | should internet be lowercase"
  etymology:
    aliases: "word_origin | where it comes from"
    description: "the history of a word or phrase"
    messages: "where does quarantine come from | is ketchup originally chinese | how did we end up saying raining cats and dogs | latin root of salary | etymology of nightmare"
  drill:
    aliases: "practice_exercises | test me"
    description: "ask for practice questions"
    messages: "give me ten gap fills on prepositions | quiz me on articles | I want to practise the passive | another exercise please, harder | drill me on modals"
essay_writing_centre:
  brainstorm:
    aliases: "topic_ideas | what to write about"
    description: "come up with possible subjects"
    messages: "I have no idea what to write about | give me five angles on social media | need something arguable to do with macbeth | any fresh subjects for a persuasive piece | brainstorm with me on climate"
  outline:
    aliases: "plan_structure | skeleton"
    description: "arrange points into a plan"
    messages: "what order should my three arguments go in | break 2000 words into sections for me | where does the counterargument fit | outline a compare and contrast paper | I have piles of notes and no shape"
  thesis_feedback:
    aliases: "check my claim | main_argument_review"
    description: "the user wants an opinion on their central claim"
    messages: "is uniforms are bad too vague to argue | my main claim is that gatsby never loved daisy, strong enough? | does this work as a thesis | I'm arguing that zoos do more harm than good, thoughts | tutor says my central point is just a fact, is she right"
  shorten:
    aliases: "cut_words | trim"
    description: "reduce the length of a text"
    messages: "I'm 300 words over | squeeze this paragraph into two lines | take out the waffle | it has to fit on one page and it doesn't | shorten my intro"
  expand:
    aliases: "lengthen | add_detail"
    description: "make a text longer or fuller"
    messages: "I only have 600 words and need a thousand | flesh out this point | my second paragraph is really thin | what else can I add to reach five pages | expand on the bit about trade"
  change_tone:
    aliases: "make formal | adjust_register"
    description: "rewrite so it sounds more or less formal"
    messages: "this sounds too chatty for uni | make it less stuffy | say kids these days are glued to phones but academically | I come across as angry here, soften it | more neutral tone please"
  cite:
    aliases: "format_reference | bibliography entry"
    description: "format a reference to a source"
    messages: "put this journal article in apa | how does a youtube video look in harvard style | footnote for a chapter with two authors | cite a website with no date | mla entry for hamlet"
  need_to_cite:
    aliases: "is it plagiarism | attribution_policy"
    description: "asking whether something has to be credited"
    messages: "is it plagiarism if I reword it | does common knowledge require a source | can I reuse my own paper from last term without saying | must I credit something the lecturer said in class | do I need to cite a famous proverb"
  find_sources:
    aliases: "research help | get_evidence"
    description: "help locating material to support an argument"
    messages: "where can I get peer reviewed stuff on sleep | I have no evidence for my second point | which database has old newspapers | any scholars who wrote about frankenstein and science | find sources on child labour"
poetry_workshop_tutor:
  rhyme:
    aliases: "rhymes_with | sound alike"
    description: "suggest words with a matching end sound"
    messages: "something that sounds like silver | my line ends in heart and I need a partner for it | what goes with ocean, motion is too obvious | rhymes for window | words ending in the same sound as grief"
  rhyme_scheme:
    aliases: "pattern of endings | label_rhymes"
    description: "work out the pattern of line endings in a poem"
    messages: "is this stanza abab or abba | letter the line endings of ozymandias for me | which lines pair up in stopping by woods | rhyme scheme of the raven | does my last duchess go aa bb cc all the way"
  meter:
    aliases: "scansion | stress_pattern"
    description: "analyse the beat of a line"
    messages: "is this iambic | where do the stresses fall in tyger tyger burning bright | how many feet in my second line | scan this for me | what meter is hiawatha in"
  form_rules:
    aliases: "poem types | how_to_write_form"
    description: "the requirements of a fixed verse form"
    messages: "how does a villanelle work | how many lines must a sonnet have | what makes something a ghazal | rules for a sestina | does a haiku have to mention a season"
  spot_device:
    aliases: "figure of speech | which_technique"
    description: "name the literary technique in a phrase"
    messages: "the wind whispered, is that personification | what do you call it when all the words start with s | deafening silence is an example of what | simile or metaphor here | which device is it when a sentence runs over the line end"
  interpret:
    aliases: "meaning | explain_poem"
    description: "the user asks what a poem is saying"
    messages: "what is the road not taken really about | I don't get the red wheelbarrow | what does the albatross stand for | why does death stop in a carriage | interpret the last stanza of dover beach"
  who_wrote:
    aliases: "poet_lookup | attribute quote"
    description: "find the author of a line or poem"
    messages: "whose line is do not go gentle | is still I rise angelou | hope is the thing with feathers, which poet | who wrote kubla khan | author of the one about the daffodils"
  critique_mine:
    aliases: "feedback | review_my_poem"
    description: "give an opinion on the user's own poem"
    messages: "I wrote this for my nan, is it any good | be honest about my ending | are my images too cliched | here's my draft tear it apart | critique these eight lines"
  prompt:
    aliases: "inspiration | writing_exercise"
    description: "give the user something to write about"
    messages: "I'm staring at a blank page | set me a ten minute challenge | throw me three random words to start from | today's prompt please | give me a first line and I'll carry on"
