cv_polishing_desk:
  length:
    aliases: "page count | how_long"
    description: "how long the document should be"
    messages: "is three pages too many | must it fit on one side | how many words for a cover letter"
  layout:
    aliases: "design | formatting"
    description: "how the page should look"
    messages: "two columns or one | is calibri alright | how narrow can the margins go"
  file_type:
    aliases: "format | save_as"
    description: "which kind of file to send"
    messages: "pdf or docx | will they be able to open pages | is a google doc link acceptable"
  gaps:
    aliases: "career break | time_out"
    description: "explain a spell without work"
    messages: "I was caring for mum for two years | nothing between 2019 and 2021 | how do I account for being home with the kids"
  relevance:
    aliases: "include or not | worth_mentioning"
    description: "whether an item belongs on it"
    messages: "does anyone care about my paper round | should hobbies go on | keep or drop my swimming badge"
  synonym:
    aliases: "better word | rephrase"
    description: "another way to say something"
    messages: "I've used managed six times | something punchier than helped | what else can I say for hard working"
  example:
    aliases: "sample | template"
    description: "see a model to copy from"
    messages: "show me a good one for a nurse | what does a strong opening profile look like | got one I can crib from"
  referees:
    aliases: "references | who_vouches"
    description: "whom to name as a character witness"
    messages: "can my old teacher vouch for me | I fell out with my last boss who else can I put | would a family friend count"
  critique:
    aliases: "feedback | review_mine"
    description: "have one's own draft judged"
    messages: "here's what I've got, be brutal | marks out of ten for this | tell me what's weak in my draft"
interview_day_adviser:
  attire:
    aliases: "dress code | what_to_wear"
    description: "which clothes to turn up in"
    messages: "suit for a startup | are trainers a no | tie or open collar"
  arrival:
    aliases: "how early | turn_up_time"
    description: "when to get there"
    messages: "it's at ten, is half nine too keen | how many minutes ahead should I be in reception | do I join the video link on the dot"
  duration:
    aliases: "length | how long"
    description: "how long an interview usually lasts"
    messages: "will I be out within the hour | is a phone screen about fifteen minutes | do assessment centres take all day"
  stages:
    aliases: "rounds | process"
    description: "the steps from first chat to offer"
    messages: "how many times will they want to see me | what comes after the panel | is there normally a second and third"
  likely_questions:
    aliases: "what they ask | expected"
    description: "what the interviewer will put to the candidate"
    messages: "what will they grill me on | does the weakness one still come up | what do shop managers want to know about you"
  my_questions:
    aliases: "what to ask | ask_them"
    description: "what the candidate should put to the interviewer"
    messages: "I never have anything when it's my turn at the end | something smart to ask the director | what should I find out about the team from them"
  body_language:
    aliases: "posture | nonverbal"
    description: "how to carry oneself"
    messages: "what do I do with my hands | how much eye contact | I slouch and fidget"
  follow_up:
    aliases: "chase | nudge"
    description: "get in touch afterwards"
    messages: "ten days and not a peep should I email | is a thank you note expected | how do I prod them politely"
  rejection:
    aliases: "turned down | didnt_get_it"
    description: "dealing with a no"
    messages: "they went with someone else | fifth no this month and I'm gutted | got the we regret to inform you email"
career_change_explorer:
  duties:
    aliases: "role | day_to_day"
    description: "what a job involves"
    messages: "what does an actuary do all day | is being a ranger mostly paperwork | describe a typical shift for a paramedic"
  qualifications:
    aliases: "requirements | credentials"
    description: "the papers needed to enter a trade"
    messages: "do I need a degree to be a surveyor | which licence for driving a forklift | what certificates must a childminder hold"
  demand:
    aliases: "job market | outlook"
    description: "whether employers need such people"
    messages: "is anyone hiring translators these days | is there a shortage of welders | will there be work for illustrators in ten years"
  training_time:
    aliases: "years to qualify | how_long"
    description: "how long retraining takes"
    messages: "how many years to become an architect | could I be an electrician by next summer | when would I be fully fledged as a midwife"
  progression:
    aliases: "ladder | advancement"
    description: "where a role leads"
    messages: "what's the step up from junior analyst | can a porter rise to management | is data entry a dead end"
  age_limit:
    aliases: "too old | cutoff"
    description: "whether age bars entry"
    messages: "can I join the fire service at 45 | have I left it too late at fifty | do they take apprentices over thirty"
  downsides:
    aliases: "cons | drawbacks"
    description: "the bad parts of an occupation"
    messages: "what do vets hate about it | why do so many teachers quit | what's the catch with being a roofer"
  aptitude:
    aliases: "suitability | right_for_me"
    description: "whether the user's nature fits the work"
    messages: "I'm shy would I cope in sales | good with my hands, bad at sums, would joinery suit | have I got the temperament for policing"
  legitimacy:
    aliases: "scam check | is_it_real"
    description: "whether a job advert is genuine"
    messages: "they want 200 upfront for a starter pack | offered a role on telegram with no interview | this envelope stuffing ad seems fishy"
packaging_sorter:
  which_bin:
    aliases: "sort | where_does_it_go"
    description: "the right container for an item"
    messages: "egg box, blue or green | where do I chuck foil | does a juice carton go with paper or plastics"
  symbol:
    aliases: "logo meaning | resin_code"
    description: "explain a mark on the pack"
    messages: "triangle with a 5 in it | what are the two swirling green arrows | it says PET underneath"
  cleanliness:
    aliases: "rinse | how_clean"
    description: "how well things must be washed first"
    messages: "must I scrub out the peanut butter | is a bit of grease on the box ok | do tins need to be spotless"
  separation:
    aliases: "take apart | lids_on_or_off"
    description: "whether to split an item into its parts"
    messages: "do caps stay on bottles | should I tear the window out of envelopes | peel the label off or not"
  decomposition:
    aliases: "breakdown time | landfill_life"
    description: "how long it takes to rot away"
    messages: "how many centuries does a nappy hang around | will a crisp packet ever disappear | years for a can to rust to nothing"
  destination:
    aliases: "what happens next | end_product"
    description: "what becomes of it after collection"
    messages: "what do milk bottles get turned into | is it all just shipped overseas | where does the lorry take it"
  footprint:
    aliases: "impact | carbon"
    description: "the environmental toll of a material"
    messages: "is glass greener than aluminium | how much co2 in a paper bag | how bad are coffee pods for the planet"
  reuse:
    aliases: "upcycle | second_life"
    description: "find another use for it at home"
    messages: "got forty jam jars what can I make | anything fun to do with loo roll tubes | could yoghurt pots be handy for something"
  penalty:
    aliases: "fine | consequences"
    description: "the punishment for sorting wrongly"
    messages: "can they charge me for mixing it up | will I get in trouble over one wrong bag | what do they do to repeat offenders"
old_gadget_disposal:
  drop_off:
    aliases: "where to take | nearest_point"
    description: "a place that accepts the item"
    messages: "who takes dead kettles | is there a shop that accepts toner | where can I bring fluorescent tubes"
  pickup:
    aliases: "collection | take_it_away"
    description: "have it fetched from home"
    messages: "can someone come for the freezer | I can't lift the telly and don't drive | will anyone fetch a washer from my flat"
  value:
    aliases: "worth | trade_in"
    description: "what the old device would sell for"
    messages: "would I get anything for an iphone 8 | what do game boys fetch | how much for a cracked ipad"
  fee:
    aliases: "disposal cost | charge"
    description: "what one pays to be rid of it"
    messages: "is it free to dump a fridge | will the tip want money for a monitor | how much to have it scrapped"
  wipe:
    aliases: "erase data | privacy"
    description: "clear personal information first"
    messages: "my photos are still on it | how do I make sure nobody reads the hard drive | is a factory reset enough"
  hazard:
    aliases: "danger | risk"
    description: "whether the item could hurt someone"
    messages: "the battery's puffed up like a pillow | is there mercury in this thermostat | could an old tube tv give me a shock"
  repairability:
    aliases: "fixable | mend_or_bin"
    description: "whether it could be mended instead"
    messages: "could the toaster be saved | can you still get parts for a 2012 dyson | are these earbuds glued shut for good"
  donate:
    aliases: "give away | charity"
    description: "pass a working device to a good cause"
    messages: "would a school want my laptop | I'd like it to go to someone in need | do refugee groups take phones"
  composition:
    aliases: "materials | whats_inside"
    description: "what substances a device contains"
    messages: "is there really gold in circuit boards | which metals are in a smartphone | how much copper does a motor have"
backyard_compost_guru:
  compostable:
    aliases: "can it go in | allowed"
    description: "whether something belongs on the heap"
    messages: "are teabags ok | can I throw in hamster bedding | orange peel yes or no"
  ratio:
    aliases: "balance | greens_to_browns"
    description: "the proportions of the mix"
    messages: "how much cardboard per bucket of peelings | half grass half leaves | is it two parts to one"
  temperature:
    aliases: "heat | how_hot"
    description: "how warm the pile should run"
    messages: "probe says 65 is that right | how many degrees kills weed seeds | should it be steaming"
  moisture:
    aliases: "dampness | how_wet"
    description: "how wet the pile should be"
    messages: "it's dry as dust do I hose it | should it drip when squeezed | seems soggy after the rain"
  frequency:
    aliases: "turning schedule | how often"
    description: "how regularly to turn it"
    messages: "fork it over weekly | does the tumbler want a daily spin | is twice a year too lazy"
  readiness:
    aliases: "is it done | maturity"
    description: "tell when it is finished"
    messages: "dark and crumbly, can I dig it out | still see eggshell does it need longer | how do I know it's fit to spread"
  placement:
    aliases: "siting | where_to_put"
    description: "where the bin should stand"
    messages: "sunny corner or shade | on slabs or bare earth | is right by the back door silly"
  vermin:
    aliases: "rats | pests"
    description: "unwelcome animals in the heap"
    messages: "something's tunnelled underneath | saw a long tail disappear when I lifted the lid | mice have moved in"
  uses:
    aliases: "application | what_for"
    description: "what to do with the finished product"
    messages: "can I sow seeds in it | would the lawn like some | got six sacks of the stuff now what"
serum_and_actives_explainer:
  purpose:
    aliases: "benefits | what_it_does"
    description: "what an ingredient is for"
    messages: "why would I want niacinamide | what's the point of toner | what do peptides do"
  strength:
    aliases: "concentration | percentage"
    description: "how potent a formula to choose"
    messages: "0.3 or 1 percent retinol | is ten percent glycolic a lot | should I get the mildest benzoyl peroxide"
  amount:
    aliases: "dose | how much"
    description: "how much to put on"
    messages: "pea sized or more | how many drops | one pump for the whole face"
  frequency:
    aliases: "how often | times_per_week"
    description: "how regularly to use it"
    messages: "can I exfoliate daily | clay mask twice a week ok | every night or every third"
  order:
    aliases: "layering | sequence"
    description: "which product goes on before which"
    messages: "oil before or after moisturiser | what's first out of these three | does eye cream go last"
  time_of_day:
    aliases: "am or pm | when_to_apply"
    description: "whether it is for morning or evening"
    messages: "is vitamin c for mornings | should acids be kept for bedtime | when I wake up or before sleep"
  conflicts:
    aliases: "interactions | dont_mix"
    description: "whether two ingredients clash"
    messages: "can tret and salicylic be used together | does copper cancel out ascorbic | azelaic with my peel ok"
  results_time:
    aliases: "when will it work | onset"
    description: "how soon a change shows"
    messages: "how many weeks till the dark spots fade | will I see anything by my birthday | a fortnight in, when does it kick in"
  dupe:
    aliases: "substitute | cheaper_version"
    description: "a similar product for less"
    messages: "anything like la mer that isn't 200 quid | my favourite got discontinued what's closest | drugstore copy of this please"
sunscreen_sense:
  spf:
    aliases: "factor | protection_level"
    description: "which level of protection to pick"
    messages: "30 or 50 for a redhead | is fifteen enough in april | what number for dark skin"
  reapply:
    aliases: "top up | interval"
    description: "when to put more on"
    messages: "did it at eight am I still covered at noon | every two hours really | how long does one layer last"
  wait:
    aliases: "lead time | before_going_out"
    description: "how long it needs to sink in"
    messages: "can I head outside straight away | does it take twenty minutes to activate | just creamed the kids, when can they go in the garden"
  water_resistance:
    aliases: "waterproof | swim_proof"
    description: "whether it stays on when wet"
    messages: "will it survive the pool | does sweat wash it off | good for surfing"
  expiry:
    aliases: "shelf life | gone_off"
    description: "whether an old bottle still works"
    messages: "found last summer's tube in a drawer | it's separated and runny | opened two years ago any good"
  texture:
    aliases: "feel | consistency"
    description: "how it feels on the skin"
    messages: "is it greasy | I hate anything sticky | thick paste or more of a gel"
  eco_impact:
    aliases: "reef safe | environment"
    description: "whether it harms nature"
    messages: "does oxybenzone kill coral | is it bad for fish in the lake | will it pollute the sea"
  aftercare:
    aliases: "sunburn | too_late"
    description: "treat skin that has already burnt"
    messages: "I'm lobster red | shoulders are peeling and sore | fell asleep on the lounger and now I can't lie down"
  necessity:
    aliases: "do i need it | required"
    description: "whether it is needed in a given situation"
    messages: "should I bother when it's cloudy | I'm indoors all day can I skip it | any point in december"
home_hair_dye_helper:
  shade:
    aliases: "colour choice | tone"
    description: "pick a colour that flatters"
    messages: "would copper suit olive skin | ash or golden | I'm pale with green eyes what should I go for"
  processing_time:
    aliases: "duration | leave_on"
    description: "how long it stays on the head"
    messages: "when do I rinse | is forty minutes too long | does grey need an extra ten"
  permanence:
    aliases: "lasts | fade_time"
    description: "how long the colour stays"
    messages: "how many washes till the pink's gone | will it be out by term time | is henna forever"
  ratio:
    aliases: "mixing | proportions"
    description: "how much developer to dye"
    messages: "one to one or one to two | how much peroxide for a 60ml tube | scoops of powder per ounce of cream"
  quantity:
    aliases: "boxes needed | enough"
    description: "how many packs to buy"
    messages: "waist length and thick, will one do | two kits for a bob | how many bottles for just the roots"
  allergy_test:
    aliases: "patch test | skin_check"
    description: "check for a reaction beforehand"
    messages: "do I dab it behind my ear first | how can I tell in advance if ppd bothers me | what's the 48 hour elbow thing"
  damage:
    aliases: "harm | breakage"
    description: "whether it will wreck the hair"
    messages: "will bleaching twice fry it | could my curls be ruined | does box stuff make it snap"
  undo:
    aliases: "correction | reverse"
    description: "fix a result the user hates"
    messages: "it's come out green | way too dark I want it gone | help I look like a carrot"
  pregnancy:
    aliases: "expecting | safe_for_baby"
    description: "whether it may be used while carrying a child"
    messages: "I'm twelve weeks along can I do my roots | would the chemicals reach my bump | ok in the third trimester"
shaving_and_beard_notes:
  direction:
    aliases: "grain | which_way"
    description: "which way to move the razor"
    messages: "up or down on the neck | do I go ankle to knee | with the growth or against"
  angle:
    aliases: "tilt | blade_pitch"
    description: "how to tilt the razor"
    messages: "is thirty degrees right | how flat should the cut throat lie | handle close to my cheek or sticking out"
  blade_life:
    aliases: "lifespan | when_to_replace"
    description: "how many shaves an edge gives"
    messages: "should a cartridge last a month | how many goes from one feather | when do I bin a disposable"
  growth_rate:
    aliases: "speed | how_fast"
    description: "how quickly hair comes in"
    messages: "how many mm a week | could I have a full one by december | how soon will the stubble be back"
  style:
    aliases: "shape | look"
    description: "choose a cut of beard"
    messages: "goatee on a round face | what hides a weak chin | would a moustache alone suit me"
  guard_size:
    aliases: "trimmer setting | comb_number"
    description: "which clipper attachment to use"
    messages: "is a number two 6mm | which comb for designer stubble | what do I set the dial to for a centimetre"
  irritation:
    aliases: "razor burn | rash"
    description: "sore skin after shaving"
    messages: "my neck's covered in red bumps | stings for hours afterwards | legs itch like mad the next day"
  substitute:
    aliases: "no foam | alternative"
    description: "something to use in place of the usual product"
    messages: "would conditioner do, I'm out of gel | can olive oil stand in for balm | forgot my cream what else works"
  hygiene:
    aliases: "cleaning | sanitise"
    description: "keep the kit free of germs"
    messages: "how do I disinfect clippers | gunk is building up in the head | should the badger brush be washed"
bulb_and_lamp_picker:
  brightness:
    aliases: "lumens | output"
    description: "how much light is needed"
    messages: "is 470 enough to read by | kitchen's too dim what do I go up to | how powerful for a big lounge"
  warmth:
    aliases: "colour temperature | kelvin"
    description: "how yellow or blue the light is"
    messages: "2700k or 4000k | I want a cosy candle glow | which ones don't look like a hospital"
  fitting:
    aliases: "cap | base_type"
    description: "which connector the bulb has"
    messages: "bayonet or screw | it's got two little pins | is e14 the skinny one"
  lifespan:
    aliases: "rated hours | longevity"
    description: "how long a bulb lasts"
    messages: "do leds really go ten years | how soon will a halogen blow | when would I be up the ladder again"
  running_cost:
    aliases: "energy bill | cost_per_hour"
    description: "what it costs to have on"
    messages: "how many pence to leave the porch lit all night | what do six spots add to my bill | are fairy lights dear to keep on"
  equivalent:
    aliases: "conversion | same_as"
    description: "match an old wattage to a new one"
    messages: "what's an old 60 watt in led | 9w equals what in old money | which one corresponds to a 100w filament"
  dimmable:
    aliases: "dimmer compatibility | can_it_dim"
    description: "whether it can be turned down"
    messages: "will it work with my rotary switch | can I lower it for evenings | does it go to half power"
  flicker:
    aliases: "flashing | strobing"
    description: "the light will not stay steady"
    messages: "it blinks every few seconds | hall's like a disco | new one keeps pulsing"
  breakage:
    aliases: "smashed | broken_bulb"
    description: "what to do when one shatters"
    messages: "dropped a curly one and there's powder everywhere | glass came off and the metal's still in the socket | shards all over the carpet"
glue_selector:
  which_glue:
    aliases: "recommend | product_choice"
    description: "the right adhesive for the materials"
    messages: "mug handle came off | need to stick rubber to metal | what bonds polystyrene"
  strength:
    aliases: "hold | load"
    description: "how much force the joint takes"
    messages: "will it bear a five kilo mirror | could I sit on the chair after | how hard can you pull on epoxy"
  set_time:
    aliases: "cure | how_long"
    description: "the wait until it is hard"
    messages: "when can the clamps come off | do I hold it thirty seconds | solid by morning"
  heat_resistance:
    aliases: "max temperature | heatproof"
    description: "how hot the joint can get"
    messages: "will it melt next to the stove | good up to 200 degrees | would it go soft on a radiator"
  food_safe:
    aliases: "non toxic | ok_to_eat_from"
    description: "whether mended crockery can be eaten from"
    messages: "can I still drink out of it | would it leach into soup | alright on a baby's plate"
  visibility:
    aliases: "dries clear | appearance"
    description: "whether the repair will show"
    messages: "will you see the join | does it go yellow | is it transparent once hard"
  flexibility:
    aliases: "bend | elasticity"
    description: "whether it moves without cracking"
    messages: "does it stay rubbery | will it give when the sole bends | is it brittle on stretchy fabric"
  solvent:
    aliases: "remove | unstick"
    description: "what dissolves it"
    messages: "my fingers are stuck together | blob on the table how do I get it off | does acetone shift it"
  fumes:
    aliases: "ventilation | vapour"
    description: "concerns about breathing it in"
    messages: "should I open a window | getting dizzy from the smell | do I need a mask"
picture_and_shelf_hanging:
  height:
    aliases: "how high | eye_level"
    description: "how far up the wall it goes"
    messages: "how many inches above the sofa | is 150cm from the floor right | should the top line up with the door frame"
  spacing:
    aliases: "gap | distance_apart"
    description: "the room to leave between items"
    messages: "how far apart do brackets go | two inches between frames | how close can the prints sit to each other"
  load:
    aliases: "weight limit | capacity"
    description: "how much a fixing holds"
    messages: "will a command strip take three kilos | can a floating one cope with hardbacks | how heavy can I go on one nail"
  wall_type:
    aliases: "substrate | what_is_my_wall"
    description: "work out what the wall is built of"
    messages: "sounds hollow when I knock | red dust came out | is this brick or plasterboard"
  bit_size:
    aliases: "drill diameter | hole_width"
    description: "which drill bit matches the plug"
    messages: "6mm or 7 for a brown plug | how wide a pilot for a number eight screw | what do I drill with for the yellow ones"
  depth:
    aliases: "how deep | penetration"
    description: "how far in to drill"
    messages: "do I go in 40mm | how much screw should be inside the stud | when do I stop pushing the drill"
  hidden_hazards:
    aliases: "cables and pipes | safe_to_drill"
    description: "avoid hitting services in the wall"
    messages: "there's a socket directly below | how do I know I won't hit a wire | could the gas run behind here"
  alignment:
    aliases: "level | straighten"
    description: "get it hanging true"
    messages: "it keeps going wonky | left side's lower than the right | marbles roll off the end"
  no_drill:
    aliases: "renter friendly | damage_free"
    description: "hang things without making holes"
    messages: "landlord forbids nails | how can I put it up and leave no trace | mustn't make holes in the tiles"
freezer_and_washer_lifecycle:
  lifespan:
    aliases: "life expectancy | years"
    description: "how long an appliance typically lasts"
    messages: "is twelve a good innings for a dishwasher | how long should a dryer go on | will a chest freezer do two decades"
  age:
    aliases: "manufacture date | how_old"
    description: "find out when this unit was made"
    messages: "came with the house, what year is it from | can the serial tell me when it was built | is mine from the nineties"
  reliability:
    aliases: "failure rate | dependable"
    description: "how prone a brand is to faults"
    messages: "do bekos break a lot | which make gives least trouble | can I count on a bosch"
  efficiency:
    aliases: "energy rating | consumption"
    description: "how much power it uses"
    messages: "how many kwh a cycle | is a D on the label bad | do heat pump ones guzzle less"
  loudness:
    aliases: "decibels | noise_level"
    description: "how noisy a model is"
    messages: "will the spin wake the baby | is 44db quiet | could we hear the telly over it"
  capacity:
    aliases: "drum size | volume"
    description: "how much fits inside"
    messages: "will a king duvet go in | is 7kg enough for five of us | how many plates does it take"
  dimensions:
    aliases: "measurements | footprint"
    description: "the outer size of the machine"
    messages: "I've a 55cm gap | will it slide under the worktop | how far does it stick out"
  warranty:
    aliases: "guarantee | cover"
    description: "whether the maker pays for faults"
    messages: "died at 14 months will they fix it free | is the motor covered for ten years | does self repair void anything"
  settling_time:
    aliases: "stand before use | wait_to_plug_in"
    description: "how long to wait before switching on"
    messages: "fridge came on its side when can I power it | four hours upright or a day | just delivered can I turn it on now"
household_moth_and_mouse_tips:
  species:
    aliases: "identify | what_is_this"
    description: "name the creature"
    messages: "silver wriggly thing in the bath what is it | tiny striped furry grub on the carpet | is this a cockroach or a beetle"
  attractant:
    aliases: "cause | why_here"
    description: "what draws them in"
    messages: "why do ants love my kitchen | is the bird feeder bringing them | what are they coming for"
  entry_point:
    aliases: "way in | access"
    description: "find where they get in"
    messages: "how are they getting into the loft | could they squeeze through an air brick | can't find the hole anywhere"
  deterrent:
    aliases: "repellent | keep_away"
    description: "put them off without killing"
    messages: "which smells do spiders hate | what can I hang in the wardrobe so they stay out | want them to leave, not die"
  bait:
    aliases: "lure | what_in_trap"
    description: "what to load a trap with"
    messages: "cheese or peanut butter | they ignore the chocolate I put down | what tempts fruit flies into the jar"
  lifespan:
    aliases: "life cycle | how_long_live"
    description: "how long the pest lives"
    messages: "will a bluebottle die in a few days | how many months can bedbugs survive | how old do mice get"
  season:
    aliases: "time of year | peak"
    description: "when they are most active"
    messages: "are wasps worst in august | do they disappear in winter | which month do the flying ants come"
  health_risk:
    aliases: "disease | harmful"
    description: "whether they can make people ill"
    messages: "can I catch anything from droppings | do silverfish bite | could they set off my son's asthma"
  effectiveness:
    aliases: "does it work | efficacy"
    description: "whether a remedy is any good"
    messages: "are those ultrasonic plugs a con | do conkers actually do anything | how well do foggers perform"
leather_boot_care:
  break_in:
    aliases: "soften | wear_in"
    description: "make stiff new boots comfortable"
    messages: "new docs are shredding my heels | they're like planks | how do I get them to mould to my feet"
  stretch:
    aliases: "widen | make_bigger"
    description: "enlarge a pair that is too small"
    messages: "need another half size out of them | too narrow across the toes | can the calf be let out"
  shine:
    aliases: "polish | gloss"
    description: "bring up a gleam"
    messages: "I want to see my face in the toecaps | they look dull | how do soldiers get that mirror effect"
  waterproofing:
    aliases: "proof | keep_dry"
    description: "stop wet getting in"
    messages: "socks are soaked after every puddle | dubbin or spray against rain | how do I seal the seams"
  drying:
    aliases: "wet boots | dry_out"
    description: "deal with a soaked pair"
    messages: "fell in a stream, can they go on the radiator | does stuffing newspaper in help | sopping and I need them tomorrow"
  frequency:
    aliases: "care interval | how often"
    description: "how regularly to condition them"
    messages: "cream them monthly | is once a year enough | should I brush after every wear"
  scuffs:
    aliases: "scratches | marks"
    description: "hide surface damage"
    messages: "scraped the toe on a kerb | cat clawed the side | there's a pale gouge on the heel"
  storage:
    aliases: "put away | off_season"
    description: "keep them well while unworn"
    messages: "box or cloth bag over summer | is the garage ok till november | how do I stop tall ones flopping in the cupboard"
  authenticity:
    aliases: "real or fake | genuine"
    description: "tell whether a pair is counterfeit"
    messages: "are these timberlands knockoffs | logo looks slightly off | bought on a market, how can I tell they're the real thing"
campfire_and_log_lore:
  ignition:
    aliases: "lighting | get_it_going"
    description: "how to start a fire"
    messages: "used half a box of matches and nothing | how do I work a ferro rod | the twigs just won't catch"
  wood_choice:
    aliases: "species | best_logs"
    description: "which timber to burn"
    messages: "ash or pine | is willow any good | what gives the best coals"
  burn_time:
    aliases: "duration | lasts"
    description: "how long fuel keeps going"
    messages: "how many hours from one oak log | will a briquette still be glowing at midnight | how long does a swedish torch go for"
  seasoning:
    aliases: "drying period | ready_to_burn"
    description: "how long cut wood must be kept first"
    messages: "felled in march can I use it this winter | does beech need two years stacked | how many months till green logs are usable"
  structure:
    aliases: "fire lay | arrangement"
    description: "how to stack the sticks"
    messages: "teepee or log cabin | big ones on the bottom | how should I pile it in the pit"
  smoke:
    aliases: "smoky | fumes"
    description: "the fire is smoking too much"
    messages: "our eyes are streaming | thick white clouds pouring off it | we're all coughing whichever side we sit"
  extinguish:
    aliases: "put out | douse"
    description: "end the fire safely"
    messages: "we're off to bed what about the embers | sand or water to kill it | how do I make sure it's dead"
  permission:
    aliases: "allowed | fire_ban"
    description: "whether fires may be lit somewhere"
    messages: "can we have one on the beach | are they banned in the national park | do I need the landowner's say so"
  ash_disposal:
    aliases: "remains | leftovers"
    description: "what to do with what is left"
    messages: "do I scatter or bury the cinders | bucket of cold grey dust, where does it go | can the charred bits go in the bin"
cut_flower_keeper:
  vase_life:
    aliases: "lifespan | how_long_last"
    description: "how many days the blooms stay good"
    messages: "will tulips make it to sunday | do carnations go a fortnight | how soon do sweet peas fade"
  water_level:
    aliases: "depth | how_full"
    description: "how high to fill the vase"
    messages: "to the brim or halfway | just an inch for gerberas | how much of the stem should be submerged"
  trimming:
    aliases: "cut stems | snip"
    description: "how to cut the ends"
    messages: "on a slant or straight across | how much do I take off the bottom | knife or scissors"
  placement:
    aliases: "where to put | spot"
    description: "where in the home to stand them"
    messages: "is the windowsill too sunny | next to the fruit bowl ok | mantelpiece or hallway"
  revive:
    aliases: "rescue | perk_up"
    description: "bring wilted flowers back"
    messages: "roses are hanging their heads | hydrangea's collapsed overnight | left them in a hot porch and they've flopped"
  preserve:
    aliases: "dry or press | keepsake"
    description: "keep them permanently"
    messages: "I want my bouquet forever | hang upside down or use silica | how do I flatten pansies for a frame"
  fragrance:
    aliases: "scent | perfume"
    description: "how a flower smells"
    messages: "are stargazers overpowering | do ranunculus smell of anything | which will fill the room with sweetness"
  availability:
    aliases: "season | in_bloom_when"
    description: "when in the year it can be had"
    messages: "can you get peonies in october | when do daffs reach the shops | are dahlias around in spring"
  pairing:
    aliases: "goes with | companions"
    description: "what to put alongside in the vase"
    messages: "what looks good next to sunflowers | eucalyptus or fern with these | need a filler to set off the irises"
damp_and_mould_adviser:
  cause:
    aliases: "source | why"
    description: "why the damp appears"
    messages: "why is only that corner wet | is it condensation or a leak | where's all this moisture coming from"
  severity:
    aliases: "how serious | extent"
    description: "how bad the problem is"
    messages: "patch is as big as a door, is that major | few specks on the sealant, big deal or not | plaster's crumbling how worried should I be about the house"
  removal:
    aliases: "clean off | kill_mould"
    description: "get the growth off"
    messages: "how do I shift black spots from grout | ceiling's furry what do I scrub with | bleach or vinegar on it"
  prevention:
    aliases: "stop return | keep_away"
    description: "keep it from growing again"
    messages: "finally clean, how do I keep it that way | what habits stop it forming | don't want it back next winter"
  ideal_humidity:
    aliases: "target reading | rh"
    description: "what the hygrometer should say"
    messages: "is 68 percent high | what number do I set the machine to | meter shows 45 in the bedroom, good"
  airing_time:
    aliases: "ventilation duration | how_long_open"
    description: "how long to ventilate"
    messages: "ten minutes with the windows wide enough | how long should the fan run after a shower | must I leave it ajar all day"
  health_effects:
    aliases: "illness | harm"
    description: "what it does to the body"
    messages: "could it explain my cough | is it bad for a newborn's lungs | do spores give you headaches"
  ppe:
    aliases: "protective gear | what_to_wear"
    description: "what to wear while tackling it"
    messages: "do I need goggles | is a paper mask enough | rubber gloves and overalls or overkill"
  salvage:
    aliases: "keep or toss | saveable"
    description: "whether affected belongings can be kept"
    messages: "is the mattress a write off | my suitcase has gone green must I bin it | can these photo albums be rescued"
sewing_repairs_corner:
  stitch:
    aliases: "technique | which_stitch"
    description: "the right way to sew a given repair"
    messages: "how do I close a split seam invisibly | back or running for a torn pocket | what do I use round the edge of a patch"
  needle_size:
    aliases: "gauge | which_needle"
    description: "how fine or thick a needle to use"
    messages: "is a 90 right for denim | what number for chiffon | 14 or 16 on canvas"
  thread:
    aliases: "yarn type | cotton_or_poly"
    description: "what to sew with"
    messages: "polyester or silk for a coat button | what wool for darning socks | which reel for stretchy leggings"
  allowance:
    aliases: "margin | extra_fabric"
    description: "how much spare cloth to leave"
    messages: "how far from the edge do I sew | is an inch enough to turn under | how much bigger than the hole should I cut"
  tension:
    aliases: "tightness | dial_setting"
    description: "how taut the machine pulls the thread"
    messages: "loops all over the underside | seam's puckering should I loosen something | top dial on four or five"
  shrinkage:
    aliases: "will it shrink | size_loss"
    description: "how much smaller cloth gets in the wash"
    messages: "will the legs come up shorter after laundering | how much does linen lose | do raw jeans go down an inch"
  zip:
    aliases: "zipper | fastener_fix"
    description: "mend a faulty zip"
    messages: "teeth split open behind the slider | my fly won't stay up | the pull tab snapped off"
  no_sew:
    aliases: "shortcut | without_needle"
    description: "fix it with no stitching at all"
    messages: "can I just iron on some tape | hem's down and I've only a stapler | would fabric glue do"
  tailor_cost:
    aliases: "price | alteration_fee"
    description: "what a professional would charge"
    messages: "how much to have trousers taken up | is forty steep for relining | what would the dry cleaner want for it"
houseguest_and_host_gifts:
  obligation:
    aliases: "expected | must_i"
    description: "whether a gift is required at all"
    messages: "can I turn up empty handed | invite says no presents do they mean it | do I have to bring something to a housewarming"
  timing:
    aliases: "when to give | moment"
    description: "the right moment to hand it over"
    messages: "at the door or as we leave | before dinner or after | first night of the stay or the last"
  taboo:
    aliases: "avoid | bad_luck"
    description: "things one must not give"
    messages: "anything off limits for a chinese household | what would upset a muslim host | which flowers are only for funerals"
  split:
    aliases: "share | group_contribution"
    description: "divide the cost among several givers"
    messages: "five of us, ninety quid hamper, who pays what | should couples chip in double | one friend's broke do we still go equal"
  lateness:
    aliases: "belated | missed_it"
    description: "the occasion has already passed"
    messages: "they moved in six months ago and I never sent anything | forgot till a week after | is march too long after christmas"
  thanks:
    aliases: "gratitude | acknowledge"
    description: "show appreciation for a gift received"
    messages: "they brought a lovely throw, do I write or ring | how do I tell her I loved it | is a quick note enough for the champagne"
  decline:
    aliases: "refuse | say_no"
    description: "turn down a gift politely"
    messages: "it's far too expensive I can't accept | how do I hand it back without hurting him | want guests to stop bringing us stuff"
  reciprocity:
    aliases: "give back | match"
    description: "whether to return the gesture in kind"
    messages: "she got me something and I got her nothing | they spent loads do I owe the same | neighbour left biscuits should I take some round too"
  anonymity:
    aliases: "secret | no_name"
    description: "give without being known"
    messages: "I don't want them knowing it's from me | can I leave it on the step unsigned | how do I keep the sender hidden"
study_desk_ergonomics:
  height:
    aliases: "elevation | how_high"
    description: "how high the desk or seat should be"
    messages: "is 74cm right if I'm five two | my feet dangle should the chair come down | how far do I raise it for standing"
  distance:
    aliases: "how far | viewing_gap"
    description: "how far away the screen should be"
    messages: "arm's length from the monitor | am I sitting too close | how many cm back for a 27 inch"
  angle:
    aliases: "tilt | recline"
    description: "how much to slope something"
    messages: "bolt upright or leaning back | keyboard flat or propped | how many degrees for a book stand"
  lighting:
    aliases: "lamp | illumination"
    description: "how to light the workspace"
    messages: "my hand casts a shadow on the page | window glare on the screen | it's too gloomy to read after four"
  breaks:
    aliases: "rest frequency | pauses"
    description: "how often to get up"
    messages: "should I stand every half hour | how many times a morning should I walk about | is one breather per chapter enough"
  stretches:
    aliases: "exercises | loosen_up"
    description: "movements to do at the desk"
    messages: "give me a quick neck routine | any moves for wrists | some yoga I can do seated"
  noise:
    aliases: "quiet | soundproofing"
    description: "cope with a loud environment"
    messages: "flatmates are shouting next door | builders drilling all through my revision | earplugs or headphones for the library chatter"
  clutter:
    aliases: "tidy | organisation"
    description: "get the desk in order"
    messages: "papers everywhere and no room to write | cables are a rat's nest | where do I put all these folders"
  substitute:
    aliases: "makeshift | diy_alternative"
    description: "improvise in place of proper equipment"
    messages: "can't afford a laptop riser | would an ironing board do as a standing desk | no footrest what else could I use"
