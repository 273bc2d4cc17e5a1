kitchen_burn_first_aid:
  severity:
    aliases: "how bad | degree"
    description: "asking how serious an injury is"
    messages: "the skin has gone white and waxy is that bad | it's pink and coin sized, minor right | would a blister across my palm count as second degree"
  first_step:
    aliases: "immediate action | do_now"
    description: "what to do straight after the accident"
    messages: "just tipped the kettle over my foot help | grabbed a hot pan ten seconds ago | my son touched the iron what do I do"
  duration:
    aliases: "cooling time | how_long_for"
    description: "how long to keep up a treatment"
    messages: "how many minutes under the cold tap | can I take my hand out of the water yet | is five minutes of cooling enough"
  recovery:
    aliases: "healing time | prognosis"
    description: "the user asks when it will be better"
    messages: "when will my thumb be back to normal | does a scald clear up in a week | how long till new skin grows"
  dressing:
    aliases: "cover | bandage_choice"
    description: "what to put over the wound"
    messages: "cling film or gauze | what should I wrap my wrist in | which plasters won't stick to raw skin"
  frequency:
    aliases: "change interval | how often"
    description: "how regularly to renew the bandage"
    messages: "fresh gauze every day or every other | how many times a week do I swap the pad | should I rewrap it morning and night"
  myths:
    aliases: "folk remedy | true_or_false"
    description: "check an old wives' tale"
    messages: "my nan swears by butter is she right | heard toothpaste draws the heat out | is the egg white thing real"
  infection:
    aliases: "gone septic | wound_worsening"
    description: "reports signs that germs have got in"
    messages: "there's yellow stuff oozing out | day four and it smells funny | red streaks are creeping up from it and I feel feverish"
  prevention:
    aliases: "avoid | stop_accidents"
    description: "ways to keep it from happening"
    messages: "how do I keep a toddler away from the hob | I catch my arm on the oven shelf every week, any tips | don't want the bath scalding anyone again"
fever_and_pain_relief_guide:
  dose:
    aliases: "amount | how much"
    description: "what quantity of a medicine to take at once"
    messages: "one tablet or two | how many ml of calpol for a four year old | she weighs 18 kilos what do I give her"
  interval:
    aliases: "gap | next_one_when"
    description: "time to leave between doses"
    messages: "had some at noon when can I have more | is it every four hours or six | how far apart should I space them"
  daily_max:
    aliases: "limit | ceiling"
    description: "the most that is allowed in a day"
    messages: "what's the most aspirin in 24 hours | is eight between waking and bed the cap | total mg I mustn't go over"
  onset:
    aliases: "kick in | time_to_work"
    description: "asking how soon relief begins"
    messages: "when will I start feeling it | swallowed it ten minutes ago, how much longer to wait | how fast does the soluble kind act"
  interactions:
    aliases: "mixing | combine"
    description: "whether two things can be taken together"
    messages: "I'm on warfarin can I have nurofen | lemsip plus paracetamol ok | can I drink wine with codeine"
  side_effects:
    aliases: "reactions | downsides"
    description: "unwanted things a drug may do"
    messages: "will it make me drowsy | does naproxen upset the stomach | could these be why I'm constipated"
  expiry:
    aliases: "shelf life | out_of_date"
    description: "whether old medicine is still usable"
    messages: "the box says 2021 are they any good | opened this syrup last winter | how long do eye drops keep"
  min_age:
    aliases: "old enough | age limit"
    description: "how old a person must be to take it"
    messages: "can a twelve year old have aspirin | my baby is six weeks is that too young | from how many months is ibuprofen allowed"
  overdose:
    aliases: "took too much | poisoning"
    description: "someone has already had more than they should"
    messages: "my toddler drank half the bottle | we both gave him a spoonful without realising | I've swallowed fourteen since lunch"
trailside_bites_and_sprains:
  identify:
    aliases: "what bit me | culprit"
    description: "work out which creature did it"
    messages: "three itchy dots in a row on my ankle what did that | tiny black thing with eight legs stuck in my calf, what is it | was that a wasp or a horsefly"
  removal:
    aliases: "extract | get_it_out"
    description: "how to take something out of the skin"
    messages: "do I twist the tick or pull straight | the stinger is still in my neck | thorn buried in my heel and I have tweezers"
  symptoms:
    aliases: "signs | what_to_watch_for"
    description: "asks how a condition shows itself"
    messages: "what does lyme disease look like early on | how would I know if he's concussed | how does heatstroke feel"
  relief:
    aliases: "soothe | ease_pain"
    description: "wants the itch or ache to calm down"
    messages: "these nettle bumps are driving me mad | anything to stop the throbbing | I can't quit scratching"
  position:
    aliases: "posture | how_to_lie"
    description: "how to place the casualty or limb"
    messages: "head forward or back for a nosebleed | should her foot be above her heart | do I sit him up or lay him flat"
  urgency:
    aliases: "can it wait | triage"
    description: "whether professional help is needed right away"
    messages: "hospital tonight or doctor on monday | is this a job for mountain rescue | can we finish the walk before getting it seen"
  kit:
    aliases: "supplies | what_to_carry"
    description: "which medical items to bring"
    messages: "what goes in the red pouch for a day hike | is a foil blanket worth packing | essentials for patching up six scouts"
  contagious:
    aliases: "catching | spread"
    description: "whether it passes between people"
    messages: "can my wife get this rash off me | will sharing a towel give him it | do poison ivy blisters pass to others"
  downtime:
    aliases: "rest period | back_to_activity"
    description: "how long to stay off an injury"
    messages: "when can I run again on this ankle | how many days with my feet up | will I be hiking in a fortnight"
shirt_stain_rescue:
  method:
    aliases: "how to | treat_stain"
    description: "steps for getting a mark out"
    messages: "red wine all down my white blouse | how do I shift grass from cricket trousers | biro leaked in my pocket"
  temperature:
    aliases: "hot or cold | wash_heat"
    description: "how warm the water should be"
    messages: "thirty or sixty for blood | should the rinse be icy | is lukewarm right for egg"
  soak_time:
    aliases: "duration | leave_for"
    description: "how long to let it sit"
    messages: "overnight in the bucket or just an hour | when do I rinse the paste off | how many minutes should the spray stay on"
  ratio:
    aliases: "dilution | proportions"
    description: "how strong to mix a solution"
    messages: "how many scoops per litre | half vinegar half water | parts of peroxide to dish soap"
  substitute:
    aliases: "alternative | instead"
    description: "something else to use when a product is missing"
    messages: "I'm out of vanish | no rubbing alcohol in the house would vodka do | what works in place of borax"
  fabric_safety:
    aliases: "will it damage | safe_on"
    description: "whether a treatment harms the cloth"
    messages: "can silk take bleach | will acetone melt polyester | would lemon juice fade navy linen"
  odds:
    aliases: "chances | is_it_hopeless"
    description: "how likely it is to come out"
    messages: "it's been through the dryer twice, any hope | is turmeric forever | be honest is this tie a goner"
  cause:
    aliases: "why | mystery_mark"
    description: "where unexplained marks come from"
    messages: "why do my armpits go yellow on every tee | orange dots keep appearing on the collars | what's leaving grey streaks on clean washing"
  odour:
    aliases: "smell | deodorise"
    description: "get rid of a lingering smell"
    messages: "gym top still reeks after washing | my coat stinks of bonfire | the towels are musty"
carpet_and_sofa_spills:
  material:
    aliases: "fibre type | what_is_it_made_of"
    description: "tell what a furnishing is made from"
    messages: "is this rug wool or nylon | how can I tell real leather from fake | no label, feels like suede but I'm not sure"
  symbols:
    aliases: "care code | label_meaning"
    description: "explain the letters on a care tag"
    messages: "the tag under the cushion says WS | what's a circle with a cross through it | there's just an X printed on the label"
  drying:
    aliases: "dry time | ready_when"
    description: "how long until it stops being wet"
    messages: "when can we walk on it again | will the couch be damp by evening | hours before I can sit there after shampooing"
  equipment:
    aliases: "tools | gear"
    description: "which machine or brush is needed"
    messages: "steamer or wet vac | do I need a stiff brush | what gadget lifts dog hair from velvet"
  cost:
    aliases: "price | going_rate"
    description: "what professional cleaning comes to"
    messages: "what would a firm charge for stairs and landing | is ninety quid fair for a three seater | how much to have a persian rug done"
  toxicity:
    aliases: "harmful | pet_safe"
    description: "whether a cleaner endangers people or animals"
    messages: "will the foam hurt my cat if she licks it | baby crawls here, are the chemicals a worry | are ammonia fumes bad to breathe"
  recurrence:
    aliases: "came back | wicking"
    description: "a cleaned patch has reappeared"
    messages: "it vanished yesterday and today it's there again | the coffee ring keeps resurfacing | third go and the same brown shadow returns"
  protection:
    aliases: "proofing | prevent"
    description: "guard furnishings against future spills"
    messages: "can I make juice bead off the armchair | new cream sofa, two kids, how do I keep it nice | should I scotchgard it"
  patch_test:
    aliases: "trial spot | colourfast_check"
    description: "how to try a product on a hidden area"
    messages: "where do I dab a bit first | how can I check the dye won't run before I commit | want to try it behind the sofa, what am I looking for"
windowsill_plant_facts:
  light:
    aliases: "sun | exposure"
    description: "how bright a spot a plant needs"
    messages: "would a fern cope in a north facing room | does aloe want shade | my hallway is pretty gloomy for a monstera isn't it"
  frequency:
    aliases: "watering schedule | how often"
    description: "how regularly to water"
    messages: "does a cactus need a drink weekly | how many days between soakings for an orchid | every sunday ok for my pothos"
  volume:
    aliases: "water amount | how much"
    description: "how much water to give each time"
    messages: "a cupful or a whole jug | do I pour until it runs out the bottom | how many ml for a six inch pot"
  humidity:
    aliases: "air moisture | misting"
    description: "how damp the air should be"
    messages: "would a calathea like a steamy bathroom | is 35 percent too dry for it | do pebble trays help"
  height:
    aliases: "mature size | how_big"
    description: "how tall it ends up"
    messages: "will a fiddle leaf hit my ceiling | how many feet does a yucca reach | does a jade stay small"
  lifespan:
    aliases: "longevity | how_long_lives"
    description: "the number of years a plant survives"
    messages: "could this bonsai outlive me | do poinsettias only last one season | how old can a spider plant get"
  origin:
    aliases: "native range | where_from"
    description: "where a species grows wild"
    messages: "are snake plants african | which country do pileas come from | where would I see a hoya in nature"
  difficulty:
    aliases: "care level | beginner_ok"
    description: "how hard it is to keep alive"
    messages: "are alocasias fussy | I kill everything, could I manage a zz | is a gardenia for experts only"
  poisonous:
    aliases: "toxicity | pet safety"
    description: "whether eating it does harm"
    messages: "are lilies ok around cats | my puppy chews leaves is ivy a danger | would dieffenbachia make a child ill"
repotting_and_cuttings_bench:
  season:
    aliases: "timing | best_month"
    description: "the right time of year for a job"
    messages: "is november too late to repot | should I wait till spring to divide it | which month for taking geranium cuttings"
  pot_size:
    aliases: "diameter | container_width"
    description: "how large the new container should be"
    messages: "it's in a 12cm now what next | is going up four inches too much | how many litres for a waist high ficus"
  medium:
    aliases: "soil | compost_mix"
    description: "what to grow it in"
    messages: "bark or moss for a phalaenopsis | do succulents want grit added | is peat free fine for palms"
  depth:
    aliases: "how deep | planting_level"
    description: "how far down to set it"
    messages: "do I bury the whole amaryllis bulb | how much stem goes below the surface | should the crown sit proud"
  where_to_cut:
    aliases: "snip point | cut location"
    description: "the place on the stem to make the cut"
    messages: "above the node or below | which bit of the vine do I snip | scissors at the base or halfway up"
  rooting_time:
    aliases: "wait | how_long"
    description: "how long cuttings take to strike"
    messages: "how many weeks in the jar before anything shows | when should I see little white nubs | is a month normal for a leaf to take"
  success_rate:
    aliases: "odds | survival"
    description: "what share of attempts work"
    messages: "out of ten cuttings how many make it | does air layering usually work | what are my chances with a single leaf"
  diagnosis:
    aliases: "whats wrong | ailment"
    description: "find out why a plant looks ill"
    messages: "stem's gone black and mushy | everything drooped after I moved it | brown crispy edges all over"
  pests:
    aliases: "bugs | infestation"
    description: "deal with insects on a plant"
    messages: "little flies come up when I water | fine webs and red specks under the leaves | white cottony blobs crawling on my jade"
tent_buying_adviser:
  capacity:
    aliases: "berth | sleeps_how_many"
    description: "how many people fit"
    messages: "room for two adults and a labrador | would four of us squeeze in | can it take a family of five"
  weight:
    aliases: "how heavy | grams"
    description: "what it weighs"
    messages: "is it under two kilos | will my back notice it on a long hike | how many pounds with the poles"
  packed_size:
    aliases: "bulk | folded_dimensions"
    description: "how small it is in its bag"
    messages: "will it go inside a 40 litre rucksack | how long is it rolled up | does it fit a pannier"
  waterproofing:
    aliases: "hydrostatic head | rain_rating"
    description: "how well it keeps rain out"
    messages: "would I stay dry in a downpour | is 2000mm enough for wales | does the fly leak in storms"
  lifespan:
    aliases: "durability | years_of_use"
    description: "how long it lasts before wearing out"
    messages: "will canvas see me through a decade | how many summers before the sun rots nylon | would I be replacing it in two years"
  setup_time:
    aliases: "pitch speed | how_quick"
    description: "minutes needed to put it up"
    messages: "can I have it standing in ten minutes | how long does the inflatable take | is it an hour's faff on arrival"
  rating:
    aliases: "reviews | score"
    description: "what owners think of a model"
    messages: "how many stars does the banshee get | do people like the hubba | is that one well thought of"
  comparison:
    aliases: "versus | difference"
    description: "weigh two designs against each other"
    messages: "dome or tunnel | how does polycotton stack up against polyester | air beams vs poles"
  contents:
    aliases: "included | in_the_box"
    description: "what comes with it"
    messages: "do I get pegs | is the groundsheet sold separately | does it ship with a pump"
wild_camp_knowhow:
  legality:
    aliases: "allowed | rules"
    description: "whether the law permits something"
    messages: "can I just pitch up on dartmoor | would I be fined for sleeping on a beach | is it trespass if I leave by dawn"
  location:
    aliases: "pitch spot | where"
    description: "choose good ground for the night"
    messages: "ridge or valley floor | is under the pines a good place | I've got a slope and a boggy flat bit to pick from"
  distance:
    aliases: "how far | clearance"
    description: "how far to keep one thing from another"
    messages: "how many metres from the stream should I dig the loo | gap between the fire and my tarp | is twenty paces enough for the bear canister"
  fuel_amount:
    aliases: "gas needed | canister_count"
    description: "how much to bring for the stove"
    messages: "will a 230g cartridge do three nights | how much meths for a weekend | one bottle or two for four people"
  purification:
    aliases: "treat water | make_drinkable"
    description: "make wild water fit to drink"
    messages: "only source is a murky tarn | filter or chlorine tablets | how do I kill giardia"
  warmth:
    aliases: "stay warm | cold_nights"
    description: "advice on not getting cold"
    messages: "I wake up shivering at 3am | my feet are blocks of ice in the bag | the chill comes right up through my mat"
  knots:
    aliases: "tie | rope_work"
    description: "how to fasten cord"
    messages: "show me a bowline | which hitch for a guyline | need to join two bits of paracord"
  wildlife:
    aliases: "animals | encounters"
    description: "how to behave around creatures"
    messages: "cows are circling the tent | what if I meet an adder | a fox keeps nosing at my bag"
  etiquette:
    aliases: "manners | courtesy"
    description: "what is considerate towards others"
    messages: "is it rude to set up next to a stranger | should I go and say hello to the farmer | would chatting late annoy the others in the bothy"
living_room_paint_planner:
  quantity:
    aliases: "how many tins | litres_needed"
    description: "how much paint to buy for a room"
    messages: "room's four by five metres what do I buy | will one big tub do a box room | how many cans for hall and stairs"
  coats:
    aliases: "layers | passes"
    description: "how many times to go over it"
    messages: "will once be enough over magnolia | white on top of navy, three goes | how many rounds does bare plaster take"
  drying_time:
    aliases: "recoat wait | when_dry"
    description: "the wait before it can be touched or redone"
    messages: "finished at ten can I go again after lunch | when can the sofa go back against it | how many hours does gloss stay tacky"
  finish:
    aliases: "sheen | lustre"
    description: "choose how shiny the surface is"
    messages: "matt or eggshell | is satin too shiny for walls | I want it flat and chalky looking"
  colour:
    aliases: "shade | palette"
    description: "help choosing a hue"
    messages: "what goes with a mustard sofa | sage or terracotta | which white won't look blue"
  order:
    aliases: "sequence | what_first"
    description: "which part to do before which"
    messages: "ceiling before walls | do skirtings come last | cut in then roll or the other way round"
  prep:
    aliases: "preparation | before_starting"
    description: "getting the surface ready"
    messages: "do I have to sand and sugar soap | there's old wallpaper paste all over | what about the little holes and cracks"
  compatibility:
    aliases: "goes over | will_it_stick"
    description: "whether one product can go on another"
    messages: "water based on top of oil ok | will emulsion take on varnish | can I use brand x primer under brand y"
  defects:
    aliases: "gone wrong | flaws"
    description: "the result looks bad"
    messages: "it's bubbling up by the window | dried all patchy with stripes | drips have set hard down the door"
fence_and_deck_staining:
  coverage:
    aliases: "spread rate | area_per_litre"
    description: "the area one tin will do"
    messages: "how many panels from five litres | square metres per can on rough sawn | how far does a tub stretch"
  conditions:
    aliases: "temperature range | ok_to_apply"
    description: "how warm and dry it must be to work"
    messages: "is eight degrees too chilly to oil the deck | can I do it in full sun | boards are dewy does that matter"
  longevity:
    aliases: "lifespan | lasts"
    description: "how long the treatment holds up"
    messages: "how many winters before it fades | will I be redoing this next year | is the five year claim realistic"
  applicator:
    aliases: "tool | brush_or_spray"
    description: "what to put it on with"
    messages: "pad or roller for grooved boards | is a pump sprayer any good on trellis | natural bristle or synthetic"
  thinning:
    aliases: "dilution | water_down"
    description: "making the product runnier"
    messages: "it's like treacle can I add something | what percent white spirit goes in | too gloopy for the nozzle"
  stripping:
    aliases: "remove old | back_to_bare"
    description: "take off the previous coating"
    messages: "last owner's orange stuff has to come off | will a pressure washer lift the flaky layer | I want raw timber again"
  cleanup:
    aliases: "wash tools | afterwards"
    description: "clean brushes and splashes when done"
    messages: "how do I get it out of the bristles | dripped some on the patio | my hands are brown"
  storage:
    aliases: "keep leftovers | where_to_keep"
    description: "how to keep what remains"
    messages: "can the half tin winter in the shed | should I decant the rest into a jar | lid up or upside down on the shelf"
  flammability:
    aliases: "fire risk | combustion"
    description: "whether it can catch light"
    messages: "can linseed rags really go up by themselves | could a barbecue spark ignite it | is it dangerous to smoke near the open can"
dripping_tap_tutor:
  shutoff:
    aliases: "stopcock | isolate"
    description: "turn the supply off"
    messages: "how do I kill the water to the whole flat | where's the main valve usually | need to stop the flow to just the basin"
  part_name:
    aliases: "whats it called | terminology"
    description: "find the word for a component"
    messages: "the little mesh thing on the spout, what is that | what do I ask for, it's a brass bit with two ceramic discs | is there a word for the u shaped pipe"
  size:
    aliases: "dimensions | gauge"
    description: "which measurement of fitting is needed"
    messages: "half inch or three quarter washer for a bath | is basin pipe 15mm | how wide is a standard waste"
  direction:
    aliases: "which way | rotation"
    description: "which way something turns or faces"
    messages: "clockwise to undo | do I wind the tape with the thread or against | should the arrow point at the tap"
  tightness:
    aliases: "torque | how_hard"
    description: "how much force to use on a nut"
    messages: "just by hand or lean on the spanner | quarter turn past snug | how far can I crank it before the olive crushes"
  tools:
    aliases: "equipment | what_do_i_need"
    description: "what to have to hand for the job"
    messages: "can I manage with only pliers | is a basin wrench essential | what should I fetch from the shed"
  difficulty:
    aliases: "skill level | diy_or_pro"
    description: "whether a novice can do it"
    messages: "could a total beginner swap a mixer | is soldering beyond me | am I mad to try this myself"
  duration:
    aliases: "job time | how long"
    description: "how long the repair takes"
    messages: "will I be done before the kids get home at three | is a new cartridge a ten minute thing | should I set aside the whole afternoon"
  seized:
    aliases: "stuck | wont_budge"
    description: "a part refuses to move"
    messages: "the screw is rusted solid | I've heaved on it and nothing | limescale has welded the cover on"
drains_and_radiators_helper:
  blockage:
    aliases: "clog | unblock"
    description: "water will not drain away"
    messages: "I'm ankle deep in the shower | toilet fills to the brim when flushed | sink's been full since last night"
  flushable:
    aliases: "ok down drain | can_i_pour"
    description: "whether something may go down the pipes"
    messages: "can cat litter go in the loo | coffee grounds down the sink alright | what about wet wipes"
  noise:
    aliases: "sounds | banging"
    description: "the system is making a racket"
    messages: "pipes thud when the washer stops | gurgling from the bedroom rad | there's a high whistle all night"
  smell:
    aliases: "odour | stink"
    description: "a bad whiff from the plumbing"
    messages: "rotten eggs in the ensuite | plughole pongs | I get a waft of sewage by the bath"
  pressure:
    aliases: "gauge reading | bar"
    description: "what the boiler dial should show"
    messages: "is 0.5 too low | needle's in the red zone | where should the pointer sit when cold"
  bleeding:
    aliases: "vent air | bleed_radiator"
    description: "let trapped air out"
    messages: "top's cold and bottom's hot | what do I do with the little brass key | how do I get the air out"
  frequency:
    aliases: "service interval | how_often"
    description: "how regularly upkeep is due"
    messages: "is a power flush a yearly thing | how many months between inhibitor top ups | should I empty the trap every week"
  responsibility:
    aliases: "liability | whose_problem"
    description: "who has to fix it"
    messages: "is the shared sewer down to me or next door | does my landlord have to sort this | who owns the pipe under the pavement"
  frost:
    aliases: "freezing | winterise"
    description: "protect or thaw pipes in cold spells"
    messages: "minus eight tonight should I lag the outside tap | the condensate line is solid ice | house is empty all january, how do I avoid a burst"
bicycle_home_mechanic:
  pressure:
    aliases: "psi | inflation"
    description: "how hard to pump the tyres"
    messages: "how much air for 28mm slicks | is 30 too soft on gravel | I'm 90 kilos what bar do I run"
  torque:
    aliases: "tightness | newton_metres"
    description: "how tight a bolt should be"
    messages: "how many nm on a carbon seatpost | how hard do I do up the stem | is snug enough for pedals"
  lifespan:
    aliases: "mileage | wear_life"
    description: "how long a component lasts"
    messages: "how many miles from a chain | should a cassette survive three years | do sintered pads go on for a whole winter"
  compatibility:
    aliases: "will it fit | works_with"
    description: "whether parts go together"
    messages: "sram shifter with a shimano mech | can my rims take tubeless | will an 11 speed go on this hub"
  lubricant:
    aliases: "oil choice | lube"
    description: "what to grease or oil with"
    messages: "wet or dry for muddy lanes | is wax better on the chain | what do I smear on headset bearings"
  puncture:
    aliases: "flat | patch_tube"
    description: "mend a holed tyre"
    messages: "rode over glass and it's hissing | back wheel went down overnight | there's a thorn right through"
  noise:
    aliases: "creak | strange_sound"
    description: "trace a sound the bike makes"
    messages: "click on every pedal stroke | brakes howl like a goose | something rattles over bumps"
  indexing:
    aliases: "gear tuning | adjust_shifting"
    description: "get the gears changing cleanly"
    messages: "it skips two cogs at once | won't go into the big ring | which way do I twiddle the barrel adjuster"
  rideable:
    aliases: "safety | ok_to_ride"
    description: "whether a damaged bike can still be used"
    messages: "can I get home with a snapped spoke | hairline crack in the fork, risk it | is a dented rim dangerous"
first_bike_chooser:
  frame_size:
    aliases: "sizing | fit"
    description: "which size suits the rider"
    messages: "I'm five foot four small or medium | 54 or 56 for a 32 inch leg | what wheels for a tall six year old"
  type:
    aliases: "category | which_kind"
    description: "which style of bike suits the riding"
    messages: "mostly towpaths and a bit of forest | hybrid or gravel | I just want to pootle round the park"
  budget:
    aliases: "spend | price_range"
    description: "how much money to allow"
    messages: "is 400 enough for something decent | what does an entry level racer set you back | do I have to pay a grand"
  range:
    aliases: "battery distance | miles_per_charge"
    description: "how far an electric bike goes"
    messages: "would it do forty hilly miles | how far on 500 watt hours | could I get to the coast without plugging in"
  top_speed:
    aliases: "how fast | max_mph"
    description: "how quickly it can travel"
    messages: "does the motor cut out at 15 | could I hit thirty on the flat | how quick is a folder flat out"
  load_limit:
    aliases: "payload | max weight"
    description: "the most it can carry"
    messages: "I'm 20 stone will it hold me | can the rack take a child and shopping | how many kilos in the cargo box"
  resale:
    aliases: "depreciation | future_worth"
    description: "what it will fetch later"
    messages: "do bromptons hold their value | what would I get back in two years | will anyone pay much once she's outgrown it"
  accessories:
    aliases: "extras | add_ons"
    description: "what else to buy with it"
    messages: "do I need mudguards and a bell | what besides a helmet | which bits and bobs should I get on day one"
  provenance:
    aliases: "stolen check | ownership_history"
    description: "make sure a used bike is legitimately sold"
    messages: "the serial number's been filed off | seller has no receipt and wants to meet in an alley | how do I know it isn't nicked"
box_packing_coach:
  quantity:
    aliases: "box count | how many"
    description: "the number of boxes needed"
    messages: "will thirty cartons do a two bed | I've got about 500 books how many crates is that | what should I order for a studio"
  source:
    aliases: "where to get | free_boxes"
    description: "where to find packing materials"
    messages: "do supermarkets give them away | who sells wardrobe cartons | anywhere I can borrow crates"
  fragile:
    aliases: "breakables | delicate_items"
    description: "protect things that smash"
    messages: "how do I wrap wine glasses | got a huge antique mirror | worried about grandma's china"
  weight_limit:
    aliases: "too heavy | max_load"
    description: "how heavy a box may be"
    messages: "is 25 kilos too much for one | how much can double wall hold | at what point does the bottom fall out"
  order:
    aliases: "priority | where_to_start"
    description: "which things to pack first"
    messages: "loft before bedrooms | which room do I leave till last | no idea what to begin with"
  labelling:
    aliases: "marking | box_codes"
    description: "how to mark what is inside"
    messages: "what should I write on the sides | coloured stickers or numbers | I want to tell at a glance which room each is for"
  substitute:
    aliases: "alternative | improvise"
    description: "use something else in place of proper supplies"
    messages: "ran out of bubble wrap | would towels do instead of paper | no parcel tape only masking"
  prohibited:
    aliases: "banned items | cant_take"
    description: "things movers refuse to carry"
    messages: "will they take a propane bottle | are fireworks allowed on the lorry | what won't the crew load"
  essentials:
    aliases: "first night | keep_handy"
    description: "what to keep with you on the day"
    messages: "what will I want before anything's unpacked | kettle, loo roll, what else stays with me | what goes in the overnight bag"
moving_day_planner:
  lead_time:
    aliases: "how early | advance_booking"
    description: "how far ahead to arrange things"
    messages: "is three weeks enough to find movers | how soon should I line up a van | we go in august when do I ring round"
  best_day:
    aliases: "date choice | when_to_move"
    description: "which day is cheapest or calmest"
    messages: "friday or midweek | is month end a bad idea | would a sunday be quieter"
  van_size:
    aliases: "vehicle | cubic_capacity"
    description: "how big a vehicle is needed"
    messages: "would a transit hold a one bed flat | luton or seven tonner | sofa, bed and twenty boxes, what do I hire"
  manpower:
    aliases: "helpers | crew_size"
    description: "how many people it takes"
    messages: "can two of us shift a piano | how many mates should I rope in | third floor no lift, is a pair enough"
  duration:
    aliases: "hours | how_long"
    description: "how long the move itself lasts"
    messages: "start at eight, done by two | how long to load a three bed | will unloading run into the evening"
  clearance:
    aliases: "will it fit | access"
    description: "whether furniture passes through openings"
    messages: "90cm sofa and a 76cm door | will the wardrobe get round the stair bend | can a king mattress go in the lift"
  notify:
    aliases: "who to tell | address_change"
    description: "who must hear about the new address"
    messages: "does the council need to know | who have I forgotten, done the doctor and dentist | which companies should get my new details"
  pets:
    aliases: "animals | moving_with_pets"
    description: "get animals through the upheaval"
    messages: "how do I transport a fish tank with the fish | cat's going to freak out | where should the dog be while they load"
  gratuity:
    aliases: "tipping | thank_crew"
    description: "what to give the movers on top"
    messages: "is a tenner each stingy | do the lads expect cash at the end | beer or money as a thank you"
present_ideas_genie:
  ideas:
    aliases: "suggest | inspiration"
    description: "come up with something to give"
    messages: "dad's sixty and likes fishing | stumped for my sister in law | what do you get a teenager who hates everything"
  budget:
    aliases: "spend | how much"
    description: "the right sum to lay out"
    messages: "is twenty quid enough for a nephew | what do people pay for a colleague's leaving thing | would a hundred be over the top"
  appropriateness:
    aliases: "suitable | is_it_weird"
    description: "whether a gift would be socially wrong"
    messages: "perfume for my boss, odd | is jewellery too much after three dates | would bathroom scales offend her"
  age_range:
    aliases: "age rating | for_what_age"
    description: "how old a child should be for a toy"
    messages: "is technic lego beyond a five year old | will she have outgrown duplo at seven | how old do you need to be for a chemistry set"
  symbolism:
    aliases: "meaning | connotation"
    description: "what a gift is taken to signify"
    messages: "what do yellow roses say | does giving a knife stand for cutting ties | what does jade represent"
  wrapping:
    aliases: "presentation | gift_wrap"
    description: "how to package it nicely"
    messages: "how do I get paper round a football | teach me a proper ribbon bow | want the bottle to look pretty"
  wording:
    aliases: "card message | what_to_write"
    description: "words to go with the present"
    messages: "need a line for the tag | something funny to put inside for a fortieth | what should the engraving say"
  popularity:
    aliases: "trending | bestsellers"
    description: "what is in demand at the moment"
    messages: "what's every kid after this christmas | are squishmallows still a thing | which gadgets are flying off the shelves"
  unwanted:
    aliases: "regift | dont_like_it"
    description: "what to do with a present one dislikes"
    messages: "my aunt gave me a hideous vase | got two of the same, can I pass one on | I'll never wear this jumper he bought"
homemade_gift_workshop:
  materials:
    aliases: "supplies | what_to_buy"
    description: "what a project is made with"
    messages: "what goes into a bath bomb | what do I need for a terrarium | which bits do I pick up for candles"
  yield:
    aliases: "batch size | makes_how_many"
    description: "how many items a batch produces"
    messages: "how many bars from a kilo of base | will this much wax fill twelve tins | coasters per bottle of resin"
  effort:
    aliases: "hours needed | workload"
    description: "how much hands-on time it takes"
    messages: "could I knock out a scarf in two evenings | is a photo album a whole weekend's work | how long will I be sat stitching"
  curing:
    aliases: "set time | ready_when"
    description: "how long it must be left to harden"
    messages: "when can the soap be used | how soon can I pop it out of the mould | does air dry clay need days to go solid"
  shelf_life:
    aliases: "keeps for | expiry"
    description: "how long the finished thing stays good"
    messages: "made in october will the scrub be ok at christmas | does lip balm go rancid | how many months before the scent dies"
  allergens:
    aliases: "sensitivities | irritants"
    description: "whether it could set off a reaction"
    messages: "she can't have nuts is shea a problem | would lanolin bring him out in hives | do these earring hooks have nickel"
  personalise:
    aliases: "customise | add_name"
    description: "make it particular to the recipient"
    messages: "can I put her initials on it | I'd like our wedding date worked in | how do I add the baby's handprint"
  postage:
    aliases: "mailing | send_it"
    description: "get it to someone far away intact"
    messages: "will it survive the courier | jiffy bag or box for sending to leeds | how do I ship a wreath"
  savings:
    aliases: "cheaper | worth_making"
    description: "whether making beats buying on price"
    messages: "would shop bought cost less | am I actually better off doing hampers myself | how much do I keep in my pocket this way"
exam_revision_mentor:
  technique:
    aliases: "method | how_to_study"
    description: "an effective way to learn material"
    messages: "rereading isn't sinking in | flashcards or mind maps | best way to get fifty dates into my head"
  session_length:
    aliases: "duration | stint"
    description: "how long to work at a stretch"
    messages: "is three hours straight too much | 25 minutes or 50 | how long should I sit before stopping"
  spacing:
    aliases: "review interval | frequency"
    description: "how often to return to a topic"
    messages: "learnt it monday when do I look again | should I redo the deck daily | how many days between goes"
  start_date:
    aliases: "when to begin | lead_time"
    description: "how early revision should begin"
    messages: "papers are in june is easter too late | how many weeks out do people get going | should I be at it already"
  priority:
    aliases: "what first | triage"
    description: "which subject deserves attention most"
    messages: "chemistry or french tonight | weak topics or the ones worth most marks | I can only cover three chapters which ones"
  focus:
    aliases: "concentration | distractions"
    description: "trouble keeping attention on the work"
    messages: "I keep picking up my phone | mind wanders after one paragraph | read the same page five times while daydreaming"
  nerves:
    aliases: "anxiety | exam_stress"
    description: "coping with fear of the test"
    messages: "I feel sick thinking about tomorrow | my hands shake in the hall | what if I panic and go blank"
  resources:
    aliases: "materials | where_to_find"
    description: "where to get study aids"
    messages: "any good videos on mitosis | need past papers | is there a free question bank for stats"
  pacing:
    aliases: "time per question | exam_timing"
    description: "dividing up the minutes in the exam"
    messages: "I never reach the last page | how long on a twelve marker | three essays in two hours how do I split it"
evening_course_picker:
  prerequisites:
    aliases: "entry requirements | prior_knowledge"
    description: "what one must have before enrolling"
    messages: "do I need algebra first | can I join with no gcses | is level one compulsory before level two"
  workload:
    aliases: "weekly hours | commitment"
    description: "how much study it demands each week"
    messages: "how much homework is there | doable alongside a full time job | will it eat all my weekends"
  length:
    aliases: "duration | how_many_terms"
    description: "how long the course runs overall"
    messages: "is it one year or two | start in september finish when | how many weeks from first class to last"
  format:
    aliases: "delivery mode | online_or_in_person"
    description: "how it is taught"
    messages: "is it all on zoom | are lectures live or recorded | would I be in a classroom"
  syllabus:
    aliases: "topics | curriculum"
    description: "what is covered"
    messages: "do we get to pivot tables | what will I actually learn | is there a unit on portraits"
  assessment:
    aliases: "grading | how_marked"
    description: "how students are tested"
    messages: "exam or coursework | do I hand in a portfolio | is there an oral at the end"
  pass_rate:
    aliases: "success odds | results"
    description: "the share of students who get through"
    messages: "do many people fail | what percent qualified last year | how many scrape it first go"
  recognition:
    aliases: "accreditation | is_it_respected"
    description: "whether the qualification counts with others"
    messages: "do employers take it seriously | would a university accept this | is the certificate worth the paper"
  validity:
    aliases: "expiry | good_for"
    description: "how long the certificate stays current"
    messages: "does it lapse after three years | would I ever have to requalify | is it mine for life"
bathroom_sealant_guide:
  product:
    aliases: "which sealant | type"
    description: "which kind of sealant to buy"
    messages: "silicone or acrylic round a bath | what should I get for a marble splashback | is decorator's caulk the right stuff for a shower"
  max_gap:
    aliases: "width | joint_size"
    description: "how wide an opening it can fill"
    messages: "will it bridge 12mm | I can fit a finger between tub and wall, too big | how wide before I need backer rod"
  cure_time:
    aliases: "wait | usable_when"
    description: "how long before it can get wet"
    messages: "can I shower tonight | is 24 hours really needed | when can the kids have their bath"
  lifespan:
    aliases: "durability | lasts"
    description: "how long the seal stays good"
    messages: "will I get five years out of it | how soon will it need redoing | is it good for a decade"
  quantity:
    aliases: "tubes needed | how much"
    description: "how much to buy"
    messages: "one tube or two for a cubicle | I've six metres to do | how many cartridges for the whole room"
  removal:
    aliases: "strip old | scrape_off"
    description: "take the old bead away"
    messages: "how do I get the manky stuff out | it's coming away in tiny crumbs under the knife | what dissolves the last film"
  smoothing:
    aliases: "neat finish | tooling"
    description: "get a tidy line"
    messages: "mine always looks like toothpaste | wet finger or spatula | how do pros get such crisp edges"
  paintable:
    aliases: "overcoat | takes_paint"
    description: "whether it can be painted over"
    messages: "will emulsion stick to it | can I gloss on top | could I brush it grey afterwards"
  leak:
    aliases: "seepage | seal_failed"
    description: "water is getting past the joint"
    messages: "kitchen ceiling drips when someone showers | puddle by the tray every morning | floorboards are wet behind the panel"
