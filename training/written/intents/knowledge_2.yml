renters_law_adviser:
  deposit_rules:
    aliases: "bond law | deposit_policy"
    description: "what the law says about money held as security"
    messages: "can they ask for three months up front as security | does my bond have to sit in a protected scheme | is there a cap on deposits | is it lawful to take extra against damage because of a dog | who gets the interest on the money they hold"
  reclaim_deposit:
    aliases: "get bond back | dispute_deductions"
    description: "the user wants to recover money withheld after moving out"
    messages: "moved out in june and still haven't seen my 900 | they kept the lot for a worn carpet and I want to fight it | help me get my bond back | agent docked 200 for cleaning a spotless flat | how do I reclaim my deposit"
  eviction:
    aliases: "being thrown out | possession_order"
    description: "the landlord is trying to make the tenant leave"
    messages: "got a letter saying be out by the 30th | he's threatening to change the locks | bailiffs are coming tuesday what can I do | is this eviction valid | she wants us gone so her son can move in"
  leave_early:
    aliases: "break_lease | end my tenancy"
    description: "the tenant wants out before the term is over"
    messages: "I signed for a year but got a job in another city | how do I use the break clause | we split up and neither of us wants the flat | can I leave early | eight months still to run and I need out"
  repairs:
    aliases: "who_must_fix | disrepair"
    description: "who is obliged to fix what"
    messages: "boiler's been dead three weeks and nobody comes | is black mould my problem or theirs | who pays for a blocked drain | can I force them to sort the roof | landlord ignores repairs"
  rent_increase:
    aliases: "price hike | raising_rent"
    description: "asking whether the landlord may charge more"
    messages: "it's going from 800 to 1100 is that allowed | how often can they put it up | second hike this year, do I have to accept | challenge a rent increase | she wants fifty more a month starting next week"
  entry:
    aliases: "landlord_access | privacy"
    description: "when the owner may come into the home"
    messages: "he let himself in while I was in the shower | do I have to allow viewings | how much warning before an inspection | can I refuse entry | came home and the agent was standing in my kitchen"
  sublet:
    aliases: "take a lodger | rent_out_room"
    description: "letting someone else rent all or part of the place"
    messages: "can I airbnb the spare room | my friend would pay me to stay here while I'm away | am I allowed a lodger | is subletting illegal | I'd like to put the box room on a flatshare site"
  explain_clause:
    aliases: "contract wording | lease_jargon"
    description: "put a term of the lease in plain words"
    messages: "what's jointly and severally liable | my contract says quiet enjoyment, meaning? | translate paragraph 12 into normal english | what does demised premises refer to | explain the indemnity clause"
law_student_revision:
  case_facts:
    aliases: "what happened in | case_background"
    description: "the events that led to a famous lawsuit"
    messages: "remind me of the story with the snail in the bottle | what actually happened to mrs carlill | who did what to whom in palsgraf | facts of rylands v fletcher | what went on in the lifeboat in dudley and stephens"
  holding:
    aliases: "ratio | what_court_decided"
    description: "the ruling and principle of a case"
    messages: "what did the lords decide in caparo | ratio of hadley v baxendale | what principle comes out of marbury | which way did the court go in salomon | holding in miranda"
  still_good_law:
    aliases: "overruled? | case_status"
    description: "whether a precedent remains valid"
    messages: "has anns been overruled | can I rely on ghosh any more | did a later court depart from caldwell | is chevron still good law | does that 1932 decision bind anyone today"
  find_authority:
    aliases: "which case | precedent_search"
    description: "the user has a proposition and needs a case to back it"
    messages: "I need a case saying silence isn't acceptance | what do I cite for the thin skull rule | any precedent on shop displays being invitations to treat | authority for transferred malice | leading decision on duress please"
  elements:
    aliases: "what_must_be_proved | ingredients of offence"
    description: "the things that must be shown for a crime or claim"
    messages: "what has to be proved for theft | four things you need for negligence | checklist for a valid contract | elements of fraud | what must the prosecution show in burglary"
  defences:
    aliases: "ways out | excuses_available"
    description: "arguments that defeat liability"
    messages: "can being drunk get you off | how could a newspaper escape a libel claim | does consent excuse an assault | defences to murder | what can the defendant plead if the claimant was careless too"
  latin:
    aliases: "maxim | legal_latin_meaning"
    description: "translate a Latin legal phrase"
    messages: "res ipsa loquitur means what | what's obiter dicta | nemo dat?? | lecturer keeps saying ultra vires | what does that latin bit mens rea mean"
  sentence:
    aliases: "penalty | max_punishment"
    description: "the punishment an offence carries"
    messages: "how many years for robbery | is life mandatory for murder | can perjury be dealt with by a fine | maximum sentence for arson | what would a first time shoplifter get"
  which_court:
    aliases: "jurisdiction | forum"
    description: "asking where a matter is heard"
    messages: "magistrates or crown for assault | who hears an appeal from a tribunal | does a patent dispute go state or federal | which court does judicial review | where would a 5000 pound claim be tried"
  time_limit:
    aliases: "limitation_period | too late to sue"
    description: "how long one has to bring a claim"
    messages: "is it three years or six for personal injury | when does the clock start on a hidden defect | breach was in 2015, can they still sue | time limit for defamation | when does a debt become statute barred"
wills_and_probate_guide:
  make_will:
    aliases: "draft a will | new_will"
    description: "the user wants to set down who gets their things"
    messages: "I'm 60 and have nothing in writing about who gets the house | want to put my last wishes on paper | just had a baby and should sort out what happens if I die | help me make a will | starting from scratch, everything to my wife"
  change_will:
    aliases: "codicil | amend_bequests"
    description: "alter a will that already exists"
    messages: "I want to add my new grandson | take my brother out of it | do I need a codicil to swap a charity | change my will after divorce | the piano should go to anna now instead of tom"
  contest_will:
    aliases: "challenge | inheritance_dispute"
    description: "dispute somebody else's will"
    messages: "dad left everything to his carer and we think she pressured him | mum had dementia when she signed, can we fight it | I was cut out and it isn't right | grounds to contest | that signature isn't my uncle's"
  no_will:
    aliases: "intestacy | who_inherits_by_default"
    description: "who inherits when the person left no instructions"
    messages: "my aunt died intestate who gets the flat | he never wrote anything down, does his partner inherit | how is it split between wife and kids by default | there's no will, what now | do half siblings get a share if she left no instructions"
  witness:
    aliases: "signing rules | who_can_attest"
    description: "who must be present at the signing"
    messages: "can my neighbours watch me sign | do both people have to be in the room together | is a beneficiary allowed to countersign | how many witnesses | does it need a notary present"
  executor_duties:
    aliases: "administering estate | what_executors_do"
    description: "the responsibilities of the person handling an estate"
    messages: "I've been named to handle gran's affairs, what's involved | is it my job to settle her debts first | must I keep accounts for the heirs | what does an executor do | am I the one who has to get the house valued"
  probate_cost:
    aliases: "how much | court_fees"
    description: "asking what probate costs"
    messages: "what does the registry charge | do solicitors take a percentage of the estate | price of extra copies of the grant | is probate expensive | roughly what will the legal bill come to"
  probate_time:
    aliases: "how_long | wait for grant"
    description: "asking how long probate takes"
    messages: "how many weeks for the grant to come | will it all be wound up within a year | when do heirs usually see their money | typical probate wait | is it quicker if the estate is small"
  iht:
    aliases: "inheritance_tax | death duties"
    description: "tax owed on an estate"
    messages: "will the kids be taxed on the house | what's the nil rate band | how does the seven year rule on gifts work | does the government take 40 percent of everything | iht between spouses"
  poa:
    aliases: "power_of_attorney | act for someone"
    description: "authority to decide for a living person who cannot"
    messages: "mum is getting forgetful and I need to manage her affairs | who decides for me if I'm in a coma | I want my daughter able to sign on my behalf | set up a poa | dad had a stroke and can't handle his paperwork any more"
world_faiths_classroom:
  beliefs:
    aliases: "doctrine | core_teachings"
    description: "the main teachings of a religion"
    messages: "what are the four noble truths | do sikhs have one god | explain the trinity simply | basic beliefs of jains | what does the baha'i faith teach about unity"
  afterlife:
    aliases: "after_death | heaven and hell"
    description: "what a faith says happens once we die"
    messages: "do jews have a hell | can a hindu come back as an animal | what is purgatory | how does the quran describe paradise | zoroastrian afterlife"
  festival_date:
    aliases: "when is holiday | holy_day_lookup"
    description: "when a religious holiday falls"
    messages: "when's diwali this year | what day does ramadan start | is orthodox easter in april or may | first night of hanukkah | date of vesak"
  festival_meaning:
    aliases: "why_celebrated | story behind holiday"
    description: "what a religious holiday commemorates"
    messages: "what does passover remember | why do christians mark pentecost | what's the story behind holi | which event is ashura about | meaning of vaisakhi"
  festival_customs:
    aliases: "how_celebrated | holiday traditions"
    description: "what people do on a religious holiday"
    messages: "what do families do on eid morning | do kids dress up for purim | how is navratri celebrated | what goes on at an easter vigil | customs for obon"
  dress:
    aliases: "religious clothing | what_they_wear"
    description: "garments worn for religious reasons"
    messages: "why the turban | hijab versus niqab | what's the little cap jewish men wear | how come monks have orange robes | amish dress"
  holy_book:
    aliases: "scripture | sacred_texts"
    description: "the sacred writings of a faith"
    messages: "what are the vedas | is the talmud separate from the torah | how many surahs are there | do taoists have a scripture | sikh holy book"
  founder:
    aliases: "who_started_it | origins"
    description: "the person who began a religion"
    messages: "who started mormonism | was guru nanak the first | which man began the quakers | founder of jainism | who is methodism down to"
  denominations:
    aliases: "sects | branch_differences"
    description: "how branches of one religion differ"
    messages: "sunni vs shia | how are catholics different from protestants | theravada and mahayana what's the split | is reform judaism less strict than orthodox | main lutheran denominations"
  rites_of_passage:
    aliases: "life ceremonies | birth_marriage_death"
    description: "ceremonies that mark stages of life"
    messages: "what happens at a bar mitzvah | why do hindu couples walk round a fire | how are muslim babies welcomed | what does confirmation involve | buddhist funeral rites"
bible_study_companion:
  read_verse:
    aliases: "show passage | get_text"
    description: "display the text at a given reference"
    messages: "john 3 16 | pull up psalm 23 | what does romans 8:28 say | read me genesis one | the opening lines of ecclesiastes 3 please"
  find_reference:
    aliases: "where does it say | locate_quote"
    description: "the user remembers words and wants chapter and verse"
    messages: "where does it say love is patient | which chapter has the dry bones | something about lilies of the field, where's that | reference for an eye for an eye | what book is the fiery furnace in"
  explain_verse:
    aliases: "commentary | what_it_means"
    description: "interpret a passage"
    messages: "what did jesus mean about the camel and the needle | I don't understand the parable of the talents | is turn the other cheek literal | explain this verse in james | what's the point of the fig tree being cursed"
  verses_about:
    aliases: "topical_search | passages on a theme"
    description: "suggest passages for a theme or situation"
    messages: "something for when I'm anxious | my friend is grieving what could I send her | passages on forgiveness | verses about patience | a good reading for a wedding"
  who_was:
    aliases: "character | person_profile"
    description: "background on a biblical figure"
    messages: "tell me about nicodemus | anything on melchizedek? | how is ruth related to david | who was barnabas | is mary magdalene the same woman as martha's sister"
  original_language:
    aliases: "greek_hebrew | word study"
    description: "the Greek or Hebrew behind a word"
    messages: "is it agape or phileo there | hebrew for lovingkindness | strong's number for grace | what's the original word for repent | what greek term is behind church"
  switch_translation:
    aliases: "change version | set_bible_version"
    description: "use a different version from now on"
    messages: "use the king james from now on | I'd rather have the niv | enough thee and thou, give me modern wording | switch to esv | make the catholic edition my default"
  start_plan:
    aliases: "begin_reading_plan | new schedule"
    description: "begin a course of daily readings"
    messages: "I want to get through the whole thing in a year | set me up with the gospels over lent | sign me up for a proverb a day | start a 30 day plan | let's do paul's letters from monday"
  plan_progress:
    aliases: "how_far_am_i | reading status"
    description: "how far the user has got in their readings"
    messages: "where did I leave off | how many days am I behind | what percent have I finished | show my progress | how many chapters have I got to go"
football_results_archive:
  score:
    aliases: "result | final_score"
    description: "how a match finished"
    messages: "how did arsenal get on | did celtic win last night | what did the madrid derby finish | brazil germany 2014 score | tell me we didn't lose again"
  scorers:
    aliases: "who_scored | goals by"
    description: "the players who got the goals in a match"
    messages: "who got the winner for spurs | did haaland find the net saturday | whose header was the equaliser | scorers in the 1966 final | who put the second one away"
  top_scorer:
    aliases: "golden_boot | most goals"
    description: "the player with the most goals in a competition"
    messages: "who's leading the golden boot race | most goals in serie a this season | has anyone got more than kane in the bundesliga | top scorer at euro 2016 | which striker hit the most at the last world cup"
  table:
    aliases: "standings | league_position"
    description: "show where teams stand in the league"
    messages: "who's top of la liga | are everton in the bottom three | how many points clear are bayern | championship table | where does that leave us, fifth?"
  fixtures:
    aliases: "next_match | upcoming games"
    description: "matches still to be played"
    messages: "who have leeds got next | what time is kick off sunday | when do milan play inter again | december fixtures | are we home or away on boxing day"
  h2h:
    aliases: "head_to_head | past meetings"
    description: "the record between two teams"
    messages: "how often have wales beaten england | liverpool against united all time | last five meetings of ajax and psv | h2h porto benfica | who has the better of it historically, boca or river"
  lineup:
    aliases: "starting_xi | team sheet"
    description: "who was picked to play"
    messages: "who started in goal | was salah on the bench | name the eleven from the 1999 final | chelsea lineup | which back four did they go with"
  cards:
    aliases: "bookings | discipline"
    description: "yellows and reds in a match"
    messages: "was anyone sent off | who got booked | why were they down to ten men | how many cards in the derby | did ramos pick up a second yellow"
  transfers:
    aliases: "signings | player_moves"
    description: "players moving between clubs"
    messages: "who did villa sign in january | what did psg pay for neymar | has our keeper gone out on loan | latest transfers | which club did bellingham move from"
  honours:
    aliases: "trophies | titles_won"
    description: "the trophies a club has won"
    messages: "how many european cups have forest got | have newcastle ever lifted the league | what's in juventus's trophy cabinet | list barcelona's honours | last time everton won any silverware"
cricket_stats_pavilion:
  live:
    aliases: "current_score | state of play"
    description: "the state of a match in progress"
    messages: "what are india on right now | how many do they still need | who's at the crease | live from lord's please | any wickets since lunch"
  result:
    aliases: "who won | match_outcome"
    description: "the outcome of a finished match"
    messages: "did pakistan chase it down yesterday | was the oval test drawn | what was the margin at edgbaston in 2005 | result of the second odi | who took the series in the end"
  batting_stats:
    aliases: "runs_record | batter career"
    description: "a player's career numbers with the bat"
    messages: "how many hundreds has root made | bradman's average | kohli's total odi runs | batting stats for lara | how many sixes did gayle hit in his career"
  bowling_stats:
    aliases: "wickets_record | bowler career"
    description: "a player's career numbers with the ball"
    messages: "how many wickets did warne finish on | bumrah's economy rate | five fors for anderson | murali's bowling average | rabada's best figures"
  toss:
    aliases: "coin | who_chose_first"
    description: "who won the coin flip and what they chose"
    messages: "who called correctly this morning | did stokes choose to field | which captain got the coin | toss news | were they put in or did they elect to bat"
  pitch_report:
    aliases: "surface | ground_conditions"
    description: "how the playing surface is behaving"
    messages: "is it a green top | will it turn on day four in chennai | much bounce at perth this time | what's the pitch like | are the cracks opening up"
  laws:
    aliases: "rules | explain_rule"
    description: "explain a rule of the game"
    messages: "how does lbw work | when can you enforce the follow on | is a mankad legal | what counts as a no ball | the law on a ball hitting the helmet"
  rankings:
    aliases: "icc_ratings | world number one"
    description: "the official order of teams and players"
    messages: "who's the number one test side | where do the icc have babar at the moment | top ten all rounders currently | women's t20 rankings | have south africa moved up to second in the world"
  squad:
    aliases: "selection | who_is_picked"
    description: "the players chosen for a series"
    messages: "who's been picked for the ashes | did they drop bairstow | any uncapped names in the fifteen | new zealand squad | has the young leg spinner been called up"
  injuries:
    aliases: "fitness_news | who is hurt"
    description: "the user asks whether a player is fit"
    messages: "how's archer's elbow | will cummins have recovered by friday | why did he limp off | latest injuries | how long is pant out with that knee"
olympic_almanac:
  gold_medallist:
    aliases: "event_winner | champion"
    description: "who won a particular event"
    messages: "who won the men's 100m in 2008 | women's marathon champion at tokyo | which pair took the ice dance in 1984 | gold in the rio pole vault | who came first in the decathlon in london"
  country_tally:
    aliases: "medal table | nation_total"
    description: "the number of medals a nation won"
    messages: "how many did kenya bring home from paris | did china finish above the usa in beijing | norway's haul at the last winter games | tally for jamaica | total golds for team gb in 2012"
  athlete_medals:
    aliases: "personal haul | career_medals"
    description: "everything one competitor has won"
    messages: "how many has phelps got altogether | what did nadia comaneci win over her career | simone biles golds silvers and bronzes | all of bolt's medals | did redgrave get five or six"
  record:
    aliases: "best_ever | OR"
    description: "the best mark ever set in an event"
    messages: "fastest anyone has swum the 50 free | is beamon's jump still unbeaten at the games | furthest javelin throw ever | 400m hurdles record | heaviest clean and jerk of all time"
  host:
    aliases: "where_held | venue city"
    description: "which city staged or will stage the games"
    messages: "where were the 1972 games | which city has 2032 | has it ever been held in africa | 1994 winter host | was 1956 melbourne or rome"
  how_scored:
    aliases: "judging | points_system"
    description: "explain how points are awarded in a sport"
    messages: "what do the diving judges look for | what earns an ippon | how do heptathlon points add up | how is gymnastics scored | why did she lose a tenth for that landing"
  qualify:
    aliases: "entry standard | how_to_get_in"
    description: "what it takes to earn a place at the games"
    messages: "what marathon time gets you a place | how do surfers earn a spot | is it top three at the trials who go | how do hockey teams qualify | entry standard for the shot put"
  doping:
    aliases: "drug_bans | stripped medals"
    description: "drug cheats and their sanctions"
    messages: "what did ben johnson test positive for | why was marion jones stripped | which weightlifters failed retests | russian doping case | were the east german swimmers on steroids"
  sport_added:
    aliases: "debut_year | when introduced"
    description: "when a sport joined the programme"
    messages: "when did skateboarding come in | first games with women's boxing | since what year has curling been included | when was triathlon added | was badminton there before 1992"
birdwatch_field_guide:
  id_by_look:
    aliases: "what bird is this | identify_from_plumage"
    description: "name a bird from its appearance"
    messages: "small with a red face and yellow on the wings | big grey thing standing in my pond | black and white, long tail, greenish sheen | it looks like a sparrow but with an orange chest | flash of electric blue along the river"
  id_by_sound:
    aliases: "what's that call | identify_from_song"
    description: "name a bird from the noise it makes"
    messages: "something keeps going teacher teacher | heard a laughing cry in the woods | what screeches at two in the morning | sounds like a squeaky gate | can't see it but it repeats every phrase three times"
  migration:
    aliases: "seasonal_movement | arrive and leave"
    description: "when and where birds travel with the seasons"
    messages: "when do the swifts come back | where do cuckoos spend the winter | how far does an arctic tern go each year | do robins migrate | have the geese left yet"
  diet:
    aliases: "what_they_eat | natural food"
    description: "what a species eats in the wild"
    messages: "what do barn owls hunt | do herons take ducklings | what does a dipper live on | kestrel diet | are crossbills only after pine seeds"
  feeder_advice:
    aliases: "what to put out | garden_feeding"
    description: "what the user should offer to visiting birds"
    messages: "is bread ok to put out | what should I hang up to attract finches | are fat balls fine in summer | best spot for a feeder | peanuts or sunflower hearts"
  nesting:
    aliases: "breeding | eggs_and_chicks"
    description: "how and when birds raise young"
    messages: "how many eggs does a blue tit lay | how long until blackbird chicks fledge | do both swans sit on the clutch | where do wrens nest | will they have a second brood"
  found_injured:
    aliases: "rescue | hurt_bird"
    description: "the user has come across a bird in trouble"
    messages: "a thrush hit my window and isn't moving | the cat brought one in still alive | gull dragging its wing on the beach | found an injured pigeon | there's a bald chick on the pavement"
  log_sighting:
    aliases: "add record | report_seen"
    description: "record a bird the user saw"
    messages: "put me down for two waxwings this morning | add a bittern at the reedbed | note twelve lapwing on the top field | log a red kite | first swallow of the year for me today, save that"
  my_sightings:
    aliases: "life_list | show my records"
    description: "look back at what the user has recorded"
    messages: "how many species am I on this year | when did I last see a kingfisher | bring up my life list | show my sightings from may | have I ever ticked a hawfinch"
  local_sightings:
    aliases: "what's about | others_reports"
    description: "what other people have seen nearby"
    messages: "anything rare about today | has anyone had the osprey at the reservoir | what are people reporting on the estuary | local sightings this week | is the hoopoe still being seen"
wildlife_park_explainer:
  lifespan:
    aliases: "how_long_they_live | max age"
    description: "how many years an animal lives"
    messages: "how old can a giant tortoise get | do parrots outlive their owners | does an octopus really die after a year or two | gorilla lifespan | what age do lions reach in the wild"
  gestation:
    aliases: "pregnancy length | how_long_pregnant"
    description: "the time from mating to birth"
    messages: "how long is an elephant pregnant | how many months does a giraffe carry her calf | is it true rhinos are expecting for over a year | gestation for otters | weeks from mating to birth in wolves"
  top_speed:
    aliases: "how fast | animal_speed"
    description: "asking how quickly an animal moves"
    messages: "could I outrun a hippo | cheetah in miles per hour | how fast does a sailfish swim | ostrich top speed | just how slow is a sloth"
  habitat:
    aliases: "where_they_live | range"
    description: "where a species is found in the wild"
    messages: "where do okapis come from | are there tigers in africa | do lemurs live anywhere but madagascar | snow leopard habitat | are meerkats desert or forest animals"
  predators:
    aliases: "what eats it | natural_enemies"
    description: "the animals that hunt a given species"
    messages: "what eats penguins | does anything dare attack a porcupine | who do zebras have to watch out for | predators of the capybara | can anything kill a great white"
  prey:
    aliases: "what it eats | feeding_habits"
    description: "what a given species hunts"
    messages: "what do komodo dragons eat | would an anaconda swallow a deer | what does a lynx go after | main prey of orcas | do polar bears catch anything besides seals"
  endangered:
    aliases: "conservation_status | how many left"
    description: "whether a species risks dying out"
    messages: "how many amur leopards are left | are pandas still at risk | will orangutans go extinct | is the pangolin endangered | red list category for the axolotl"
  dangerous:
    aliases: "can it hurt me | risk_to_humans"
    description: "the user asks whether a creature can harm people"
    messages: "would a tarantula bite kill me | do wolves attack people | is it safe to touch a dart frog | how dangerous is a cassowary | can a stingray hurt you"
  baby_name:
    aliases: "young_called | term for offspring"
    description: "the word for an animal's young"
    messages: "what's a young hare called | is a little kangaroo a joey | word for a newborn llama | baby swan name | do seals have pups or cubs"
  adaptation:
    aliases: "why_that_feature | body design"
    description: "why an animal has a particular body feature"
    messages: "why do zebras have stripes | what's a camel's hump for | how come fennec foxes have such huge ears | point of the narwhal's tusk | adaptations of a mole"
woodland_nature_trail:
  tree_id:
    aliases: "which tree | identify_by_leaf"
    description: "work out a tree species from a description"
    messages: "white papery bark and little triangular leaves | it has black buds and bunches of keys | lobed leaves with acorns on long stalks | what tree drops spiky green balls | a conifer that's lost all its needles for winter, which is it"
  fungus_id:
    aliases: "what mushroom | identify_toadstool"
    description: "put a name to a mushroom"
    messages: "red cap with white spots under a birch | orange shelves growing out of a stump | a round white thing that puffs smoke when poked | what fungus looks like an ear | tall shaggy cap dripping black ink"
  tracks:
    aliases: "footprints | who_left_this"
    description: "identify an animal from marks it left"
    messages: "five toes and long claws in the mud | two slots side by side about 5 cm | fox or dog paw print how can I tell | whose tracks are these | line of tiny feet in the snow with a tail drag"
  bug_id:
    aliases: "minibeast | name_insect"
    description: "say which insect or creepy-crawly the user found"
    messages: "huge black beetle with antlers | stripy orange and black caterpillar on ragwort | grey thing under a log that rolls into a ball | what bug is shaped like a green shield | butterfly with eyes on its wings"
  toxic:
    aliases: "poisonous | safe_to_touch"
    description: "asking whether a wild plant is harmful"
    messages: "will yew berries hurt my dog | can hogweed burn your skin | are foxgloves poisonous | is ivy toxic | should I keep the kids away from lords and ladies"
  in_bloom:
    aliases: "flowering_now | what's out"
    description: "which wildflowers are out and when"
    messages: "are the bluebells out yet | when do the orchids flower | have I missed the snowdrops | what's in bloom in july | best week for wood anemones"
  tree_age:
    aliases: "how_old | date a trunk"
    description: "estimate how old a tree is"
    messages: "it takes three of us to hug this oak, how old is it | does each ring equal a year | was that yew here in tudor times | work out age from girth | how long has the big beech been standing"
  picking_rules:
    aliases: "can i take it | foraging_law"
    description: "what visitors are allowed to collect"
    messages: "can I take fallen branches home | is it legal to dig up a primrose | am I allowed to fill a bag with chestnuts | rules on picking flowers | may we keep an antler we came across"
  life_cycle:
    aliases: "stages | how_it_develops"
    description: "the stages a living thing goes through"
    messages: "how does spawn turn into a frog | what goes on inside a chrysalis | how do ferns reproduce with no seeds | dragonfly life cycle | from acorn to oak step by step"
art_history_docent:
  artist:
    aliases: "who_painted | attribution"
    description: "name the maker of a work"
    messages: "who did the one with the melting clocks | is the kiss klimt | whose is the big wave print | girl with a pearl earring is by | artist behind the giant spider sculpture"
  when_made:
    aliases: "date of work | what_year"
    description: "the date a work was created"
    messages: "what year is guernica from | how old is the bayeux tapestry | was starry night before or after 1890 | when was the david made | which century is the night watch"
  where_hung:
    aliases: "which_museum | current location"
    description: "the collection that holds a work"
    messages: "which museum has the scream | is las meninas in the prado | I want to see the birth of venus in person | where is nighthawks hung | what gallery owns the hay wain"
  medium:
    aliases: "materials | made_with"
    description: "what a work is made from"
    messages: "is the mona lisa on canvas or wood | did he use oil or tempera for that | is the thinker bronze | medium of degas's dancers | what did pollock drip, house paint?"
  symbolism:
    aliases: "hidden meaning | iconography"
    description: "the user asks what a detail stands for"
    messages: "why is there a skull in the ambassadors | what does the little dog mean in the arnolfini portrait | lilies next to mary signify what | symbolism of rotting fruit | what's the bull supposed to represent"
  movement:
    aliases: "style_period | ism"
    description: "explain a school or style of art"
    messages: "what is cubism | baroque versus rococo | what were the dadaists on about | tell me about the fauve movement | what makes something impressionist"
  artist_bio:
    aliases: "life_story | about the painter"
    description: "facts about an artist's life"
    messages: "did van gogh really cut off his ear | where did frida kahlo grow up | was caravaggio a murderer | short bio of hokusai | did vermeer die poor"
  worth:
    aliases: "auction_price | value"
    description: "how much a work sold for or would fetch"
    messages: "what did salvator mundi go for | how much would a rothko fetch | priciest picture ever auctioned | what's a banksy worth | what did the buyer pay for those sunflowers"
  thefts:
    aliases: "stolen art | heist_stories"
    description: "works that were stolen or looted"
    messages: "who took the mona lisa in 1911 | were the gardner museum pictures ever recovered | what did the nazis loot from vienna | famous thefts | how did the burglars get the munch out"
  similar:
    aliases: "more_like_this | recommend artists"
    description: "suggest other art the user may enjoy"
    messages: "I love hopper who else should I look at | more like monet's water lilies | anyone as weird as bosch | similar to o'keeffe | if turner's my favourite where do I go next"
painting_class_coach:
  mix_colour:
    aliases: "how to get a shade | colour_recipe"
    description: "which paints combine to give a shade"
    messages: "how do I get a good skin tone | what makes olive green | I've only got primaries and need brown | mix a warm grey | ultramarine plus what for a deep black"
  palette_choice:
    aliases: "colour scheme | what_goes_together"
    description: "pick colours that work together in a picture"
    messages: "what background would make an orange cat pop | three hues for a moody harbour | does teal go with mustard | limited palette for autumn | what's the complement of violet"
  perspective:
    aliases: "vanishing_points | drawing depth"
    description: "help drawing things receding into space"
    messages: "where do I put the vanishing point | my buildings look like they're falling over | how do I make the road go off into the distance | two point perspective basics | do fence posts get closer together further away"
  proportions:
    aliases: "anatomy | figure_measurements"
    description: "relative sizes of parts of the face and body"
    messages: "how many heads tall is an adult | are the eyes really halfway down | the arms I draw always come out too long | proportions of a toddler | how big is a hand next to a face"
  shading:
    aliases: "light and shadow | tonal_values"
    description: "render light and dark"
    messages: "my sphere looks flat | where does the shadow fall if the lamp's on the left | how do I cross hatch | tips for smooth pencil shading | where should the highlight sit"
  drying_time:
    aliases: "how_long_to_dry | wait between layers"
    description: "how long paint needs before the next step"
    messages: "when can I put the next layer of oil on | will gesso be ready in an hour | how many months before I varnish | drying time for gouache | can I touch acrylic after twenty minutes"
  fix_mistake:
    aliases: "rescue painting | undo"
    description: "the user has spoiled part of a picture and wants to save it"
    messages: "I dripped blue right across the sky | my wash left a cauliflower mark | smudged ink on the finished face, is it ruined | how do I fix a mistake in watercolour | rubbed so hard the paper tore"
  brush_choice:
    aliases: "which brush | pick_tool"
    description: "which brush suits a job"
    messages: "filbert or flat for petals | what do I use for really thin whiskers | is sable worth it over synthetic | best brush for big skies | hog bristle for oils?"
  brush_care:
    aliases: "cleaning_tools | wash brushes"
    description: "cleaning and storing brushes"
    messages: "the bristles have gone rock hard | how do I get oil paint out without turps | store them tip up or lying flat | how to clean a brush | can a splayed point be reshaped"
