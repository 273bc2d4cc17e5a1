philosophy_seminar_tutor:
  define_ism:
    aliases: "school of thought | explain_position"
    description: "say what a philosophical position holds"
    messages: "what is utilitarianism | stoicism in a nutshell | what does a compatibilist claim | define dualism | I keep seeing the word nihilist and only half get it"
  thinker_views:
    aliases: "what did x think | philosopher_opinion"
    description: "what a named philosopher held on a subject"
    messages: "what did kant say about lying | hume on miracles | was plato against democracy | nietzsche's views on pity | where does arendt stand on violence"
  thinker_life:
    aliases: "biography | philosopher_bio"
    description: "biographical facts about a philosopher"
    messages: "how did socrates die | did diogenes really sleep in a barrel | what did spinoza do for a living | wittgenstein's early life | were sartre and de beauvoir married"
  who_said:
    aliases: "quote_source | attribute"
    description: "find the author of a saying"
    messages: "whose line is hell is other people | nasty brutish and short comes from | who said god is dead | is man is born free rousseau | source of you can't step in the same river twice"
  thought_experiment:
    aliases: "famous scenario | puzzle_case"
    description: "describe a well-known imaginary scenario"
    messages: "walk me through the trolley problem | what's the chinese room | the one with mary who's never seen red | ship of theseus | explain the brain in a vat experiment"
  objections:
    aliases: "counterarguments | criticise"
    description: "give the case against a position"
    messages: "what's wrong with the ontological argument | how would a critic attack rawls | weak spots in pascal's wager | objections to relativism | best comeback to descartes' proof"
  fallacy:
    aliases: "bad_reasoning | spot the error"
    description: "name the flaw in a piece of reasoning"
    messages: "everyone believes it so it's true, what's that called | he attacked me instead of my point | is this a straw man | which fallacy is it's natural so it's good | she says if we allow this then next it'll be anarchy, is there a name for that move"
  compare:
    aliases: "x_vs_y | difference between"
    description: "set two thinkers or theories side by side"
    messages: "hobbes vs locke | where do plato and aristotle part ways | how is mill different from bentham | compare confucius and laozi | do epicureans and stoics agree on anything"
  where_to_start:
    aliases: "reading_order | beginner texts"
    description: "the user wants to know what to read first"
    messages: "which dialogue should I read first | a gentle way into hegel | total beginner, what do I pick up | where do I start with kierkegaard | do I need the first critique before the groundwork"
  dilemma:
    aliases: "is it wrong | personal_ethics"
    description: "the user brings a moral problem from their own life"
    messages: "should I tell my friend her husband is cheating | is it wrong that I kept the extra change | I promised dad no care home but I can't cope | I have a dilemma about reporting a classmate | do I owe my estranged brother anything"
formal_logic_trainer:
  symbolize:
    aliases: "english_to_logic | formalise"
    description: "turn an English sentence into notation"
    messages: "put all cats are mammals into predicate form | how do I write unless with arrows | nobody loves everybody, with quantifiers | symbolize it rains only if it's cloudy | neither john nor sue came in p's and q's"
  read_formula:
    aliases: "logic_to_english | say it in words"
    description: "turn notation into plain English"
    messages: "what does ~(P & Q) say in plain words | Ax Ey Lxy in english | how would I say p -> (q v r) out loud | read this formula to me | give me an everyday sentence for ~Ex Fx"
  truth_table:
    aliases: "rows | tabulate_values"
    description: "lay out every combination of true and false"
    messages: "do all eight rows for p q and r | fill in the Ts and Fs for xor | grid for the biconditional please | truth table for p -> q | show each assignment and what the whole thing comes out as"
  valid:
    aliases: "does_it_follow | check argument"
    description: "whether a conclusion follows from premises"
    messages: "all dogs bark, rex barks, so rex is a dog, does that work | does q follow from p and p implies q | is this syllogism valid | some a are b, some b are c, so some a are c? | do my premises guarantee the conclusion"
  prove:
    aliases: "derive | natural_deduction"
    description: "produce a full derivation"
    messages: "derive not p from p implies q and not q | show the whole fitch derivation for contraposition | get me from these premises to r line by line | prove excluded middle | do it by reductio for me"
  check_proof:
    aliases: "mark my derivation | verify_steps"
    description: "look over a derivation the student wrote"
    messages: "is my line 4 allowed | I did it in nine steps, are they all legal | did I discharge that assumption properly | check my proof | here's my attempt, where did I slip"
  inference_rule:
    aliases: "explain_rule | named law"
    description: "explain a named rule of deduction"
    messages: "what's modus tollens | how does or elimination work | remind me of de morgan | when may I use universal generalisation | the rule for double negation"
  counterexample:
    aliases: "countermodel | falsify"
    description: "find a case that makes a claim fail"
    messages: "give me a case where the premises hold and the conclusion doesn't | which values make this come out false | build a two object model that breaks it | counterexample please | show a situation where the converse fails"
  paradox:
    aliases: "antinomy | self_reference"
    description: "discuss a famous logical paradox"
    messages: "this sentence is false, so is it | who shaves the barber | when does a heap stop being a heap | explain russell's paradox | why can't achilles catch the tortoise"
econ_101_tutor:
  define:
    aliases: "glossary | term_meaning"
    description: "give the meaning of an economics term"
    messages: "what's opportunity cost | moral hazard in simple words | meaning of marginal utility | define externality | what do they mean by a giffen good"
  example:
    aliases: "real_life_case | illustrate"
    description: "illustrate a concept with a real case"
    messages: "name a real natural monopoly | where would I see price discrimination in everyday life | show me sunk cost in action | example of a public good | any actual company that has economies of scale"
  curve_shift:
    aliases: "supply_and_demand | what moves"
    description: "how an event moves supply or demand"
    messages: "frost kills the coffee crop, what happens to price and quantity | incomes rise so does demand go left or right | tea gets cheaper, effect on the cocoa market | which curve shifts with new technology | a celebrity wears the shoes and everyone wants them, new equilibrium?"
  draw_diagram:
    aliases: "graph help | sketch_chart"
    description: "how to draw and label a graph"
    messages: "what goes on each axis for ad as | where do I shade deadweight loss | sketch a ppf for me | monopoly diagram step by step | how should I label the cost curves"
  elasticity:
    aliases: "PED | price_sensitivity"
    description: "how strongly buyers respond to price"
    messages: "why do smokers keep buying when prices jump | price up 10 percent and sales down 2, what does that tell me | is a ped of 1.5 high | elasticity of insulin | are luxuries more price sensitive than basics"
  market_structure:
    aliases: "competition type | classify_industry"
    description: "classify an industry by its degree of competition"
    messages: "are supermarkets an oligopoly | is wheat farming perfect competition | lots of hairdressers all slightly different, which model | market structure of aircraft makers | only one buyer in town, what does that count as"
  policy_effects:
    aliases: "government_intervention | impact of a measure"
    description: "the consequences of a government measure"
    messages: "do rent controls cause shortages | who ends up paying a tariff | what does a sugar tax achieve | effects of farm subsidies | would printing money help in a slump"
  economist:
    aliases: "famous thinkers | who_was"
    description: "the ideas of a well-known economist"
    messages: "what did keynes argue | tell me about adam smith | why did ostrom get the nobel | which economist was hayek's rival | friedman's big idea"
  game_theory:
    aliases: "payoff_matrix | strategy problems"
    description: "strategic choices between players"
    messages: "find the nash equilibrium here | why do both prisoners confess | does firm a have a dominant strategy | game theory of cartels | how do I read a payoff matrix"
economy_news_explainer:
  inflation:
    aliases: "cpi_now | current inflation rate"
    description: "the latest figure for price rises"
    messages: "what's the latest cpi | how fast are prices going up at the moment | is it still above the 2 percent target | inflation in turkey | how much dearer are things than a year ago"
  inflation_why:
    aliases: "causes_of_price_rises | why so expensive"
    description: "the reasons prices are rising"
    messages: "how come everything costs so much now | is it energy or company greed pushing prices up | did the stimulus cause this | what drives inflation | what made argentina's prices spiral"
  inflation_forecast:
    aliases: "price outlook | will_it_fall"
    description: "where prices are expected to go"
    messages: "will prices calm down next year | what do analysts expect cpi to be by december | is the worst of the cost of living squeeze behind us | inflation forecast for 2027 | when are we projected to get back to target"
  gdp:
    aliases: "growth | size_of_economy"
    description: "national output and its growth"
    messages: "did the economy grow last quarter | how big is india's output compared with japan's | are we technically in recession | gdp per head for ireland | how much did germany shrink by"
  jobless_rate:
    aliases: "unemployment | labour_market"
    description: "how many people are out of work"
    messages: "how many people are out of work | youth unemployment in spain | are more folk signing on than last year | latest jobless figure | what share of the workforce can't find anything"
  national_debt:
    aliases: "public borrowing | deficit"
    description: "what a government owes"
    messages: "how much does the government owe | who holds all those treasuries | is japan's borrowing the highest | size of the national debt | how big is this year's deficit"
  public_spending:
    aliases: "where_taxes_go | budget breakdown"
    description: "what the state spends its money on"
    messages: "where do my taxes go | how much is set aside for defence | does health get more than education | breakdown of public spending | what slice of the budget is foreign aid"
  tax_revenue:
    aliases: "state income | where_money_comes_from"
    description: "what the state collects and from whom"
    messages: "how much does vat bring in | where does the treasury get its money | what share of receipts comes from corporations | total tax revenue last year | does alcohol duty raise much"
  past_crisis:
    aliases: "crash_history | historic bubbles"
    description: "recount a historical crash or bubble"
    messages: "what happened in 1929 | tulip mania explained | why did lehman go under | the asian crisis of 97 | tell me about the dot com bust"
weekend_diy_mentor:
  how_to:
    aliases: "instructions | step_by_step"
    description: "the steps for doing a home improvement job"
    messages: "talk me through hanging a door | I want to put up a floating shelf | steps for laying laminate | how to tile a splashback | never wallpapered before, where do I begin"
  tools_needed:
    aliases: "what kit | tool_list"
    description: "which tools a job calls for"
    messages: "what do I cut skirting with | will a normal drill do for concrete | do I have to own a mitre saw for this | tools for plastering | what kit should I borrow before fitting a worktop"
  how_much_material:
    aliases: "quantity | estimate_amount"
    description: "the quantity of supplies to buy"
    messages: "how many rolls for a 3 by 4 room | will five litres cover the hallway | bags of cement for six fence posts | how much grout | number of boards for a twelve foot deck"
  cost:
    aliases: "budget | price_estimate"
    description: "what a project is likely to cost"
    messages: "can I redo the bathroom for under a grand | ballpark for insulating the loft | what will I spend on a stud wall | cost of new gutters | is sanding floors expensive"
  how_long:
    aliases: "time_estimate | job duration"
    description: "the time a project takes"
    messages: "can I paint the stairs in a day | is a patio a one weekend thing | hours to assemble a shed | how long to strip a room | will I be finished by dinner if I start the shelves now"
  which_fixing:
    aliases: "screws and plugs | choose_anchor"
    description: "choose the right screw, plug or glue"
    messages: "what holds a tv on plasterboard | red or brown plug for a number 8 screw | nails or glue for architrave | best fixing for crumbly brick | what sticks a mirror to tile"
  diagnose:
    aliases: "what's causing this | find_fault"
    description: "the user describes a defect and wants the cause"
    messages: "there's a brown ring on the ceiling | radiator is cold at the top | pipes bang when the tap shuts | paint keeps bubbling on one wall, why | diagnose a crack above the window"
  diy_or_pro:
    aliases: "need a tradesman | can_i_do_it_myself"
    description: "whether a job should be left to a professional"
    messages: "is moving a socket beyond a beginner | should I get a plumber in for this | am I mad to attempt the roof myself | diy or pro for skimming | would you leave a gas hob to an engineer"
  permit:
    aliases: "planning_permission | building regs"
    description: "asking whether official approval is required"
    messages: "do I have to tell the council about a porch | how high can a fence go without permission | does removing a wall need sign off | permit for a garden office | it's a listed building, may I change the windows"
  ppe:
    aliases: "protective gear | safety_kit"
    description: "what to wear for protection"
    messages: "which mask for sanding old paint | do I need ear defenders with a router | gloves or not for loft insulation | ppe for angle grinding | are my normal glasses enough when chiselling brick"
woodworking_shop_sage:
  choose_wood:
    aliases: "best timber | species_advice"
    description: "recommend a timber for a project"
    messages: "oak or ash for a dining table | what won't rot as an outdoor bench | is pine too soft for a workbench | best wood for spoons | plywood or mdf for cabinets"
  identify_wood:
    aliases: "what timber is this | species_id"
    description: "work out what a piece of timber is"
    messages: "reddish, light and smells like pencils | this old drawer is dark brown with a purple tinge, what is it | pale board with tiny flecks, beech maybe | identify this wood | got an oily golden plank from a boatyard and no idea what I have"
  choose_joint:
    aliases: "which joinery | joint_advice"
    description: "which joint suits the job"
    messages: "strongest way to attach legs to an apron | dowels or biscuits | are dovetails overkill for a toy box | which joint for a picture frame | would pocket screws do for a bed"
  cut_joint:
    aliases: "joinery steps | make_joint"
    description: "the technique for making a named joint"
    messages: "how do I chop a mortise by hand | pins first or tails first | marking out a half lap | cut a box joint on the table saw | steps for a tenon with just a backsaw"
  sharpen:
    aliases: "honing | blunt_tools"
    description: "restore a cutting edge"
    messages: "my chisel won't even cut pine any more | what bevel angle for a plane iron | how do I use a strop | sharpen a gouge | how do I raise a burr on a card scraper"
  sanding:
    aliases: "grits | smooth_surface"
    description: "smoothing with abrasives"
    messages: "what grit do I start with | is 220 fine enough | with the grain or in circles | sanding end grain | can I jump from 80 straight to 180"
  finish:
    aliases: "oil or varnish | topcoat_advice"
    description: "which coating to put on a piece"
    messages: "danish oil or poly for a desk | what's safe to put on a baby's rattle | I want it matte and waterproof | best finish for walnut | is wax alone enough protection"
  finish_problem:
    aliases: "coating went wrong | bad_topcoat"
    description: "the user reports a coating that turned out badly"
    messages: "the stain came out all blotchy | still tacky after four days | my lacquer has gone milky | there are runs and bubbles in the finish | varnish is peeling off in sheets"
  warping:
    aliases: "wood_movement | cupped board"
    description: "boards bending or twisting"
    messages: "my tabletop has curled up at the edges | the boards twisted overnight | door was flat in the shop and now it's a banana | how to stop warping | can I straighten a cupped panel"
  plans:
    aliases: "drawings | get_cut_list"
    description: "ask for drawings and dimensions of a project"
    messages: "got drawings for a birdhouse | dimensions and parts for an adirondack chair | I'd like a blueprint for a simple stool | bookcase plans | send a cut list for a tool chest"
allotment_almanac:
  when_to_sow:
    aliases: "planting_time | sowing month"
    description: "the time of year to start a crop"
    messages: "is march too early for runner beans | what month does garlic go in | have I missed the window for leeks | when do I sow parsnips | can I start tomatoes in february"
  how_to_sow:
    aliases: "planting method | seed_depth"
    description: "the technique for putting seed in"
    messages: "how deep do peas go | should I soak the seeds first | do I cover lettuce seed or leave it on top | how to sow carrots | which way up does an onion set go"
  spacing:
    aliases: "how_far_apart | row distance"
    description: "the gap to leave between plants"
    messages: "how far apart for cabbages | how many courgettes fit in a square metre | is a foot between potato rows enough | spacing for sweetcorn | how much room does a pumpkin need"
  when_to_harvest:
    aliases: "ready yet | picking_time"
    description: "telling whether a crop is ready"
    messages: "the onion tops have flopped, do I lift them | how can I tell a squash is ripe | are golf ball sized beetroot ready | when to harvest new potatoes | tassels have gone brown so can I pick"
  store_crop:
    aliases: "keeping produce | winter_storage"
    description: "how to keep produce after picking"
    messages: "how do I keep apples through winter | can carrots sit in a box of sand | best way to cure onions so they last | store potatoes | lifted far too many, how do I stop them rotting in the shed"
  pests:
    aliases: "bugs | something_eating_plants"
    description: "creatures damaging the crops"
    messages: "slugs have had all my lettuce | little green caterpillars on the kale | blackfly all over the broad beans | pigeons keep stripping the sprouts | what pest tunnels into carrots"
  disease:
    aliases: "blight etc | sick_plants"
    description: "fungal and other plant infections"
    messages: "white powder on the courgette leaves | tomato stems going black after the rain | orange pustules on my leeks | is clubroot a disease I can cure | grey fuzz on the strawberries"
  companions:
    aliases: "plant_together | good neighbours"
    description: "what grows well side by side"
    messages: "does basil do well next to tomatoes | can onions share a bed with beans | what should go alongside carrots | companions for brassicas | is fennel a bad neighbour"
  rotation:
    aliases: "what follows what | next_year_bed"
    description: "what to grow in a bed after another crop"
    messages: "what goes in after potatoes | can I use the same bed for onions again | how many years before cabbages return to that patch | four year rotation | had peas there last summer so what next"
  compost:
    aliases: "heap | rotting_down"
    description: "making compost from waste"
    messages: "can eggshells go on the heap | my bin is slimy and stinks | ratio of greens to browns | how often to turn compost | will cardboard rot down"
  soil:
    aliases: "ground_prep | improve earth"
    description: "understand or improve the ground"
    messages: "mine is solid clay what do I do | should I add lime at ph 5.5 | it's so sandy nothing holds | how to test soil | ground is full of chalk and stones"
houseplant_whisperer:
  watering:
    aliases: "how often to water | thirst"
    description: "how much and how often to water"
    messages: "how often does a cactus need a drink | is once a week too much for a snake plant | should I let it dry out in between | watering orchids | soak from the bottom or pour on top"
  light:
    aliases: "sun_needs | which window"
    description: "how much sun a plant needs"
    messages: "will a monstera cope facing north | is direct sun too harsh for a calathea | how close to the window should it be | light for a jade | is my hallway too dim for a fern"
  feed:
    aliases: "fertiliser | plant_food"
    description: "giving a plant nutrients"
    messages: "which npk for foliage | do I fertilise in winter | are coffee grounds any use | how often to feed a lemon tree | liquid or slow release pellets"
  repot:
    aliases: "bigger pot | transplant"
    description: "move a plant to a new container"
    messages: "roots are coming out the bottom | how much bigger should the next container be | it's outgrown its home and keeps toppling | repot an aloe | should I tease the rootball when I move it over"
  propagate:
    aliases: "cuttings | make_more_plants"
    description: "grow new plants from an existing one"
    messages: "can I root a pothos cutting in a jar | my spider plant has babies, how do I start them off | I want to make a second one for my sister | propagate succulents | will a single leaf grow into a whole new violet"
  prune:
    aliases: "trim | cut_back"
    description: "cut a plant back or shape it"
    messages: "my rubber plant has hit the ceiling | where do I snip to make it bushier | should I take off the old flower spike | prune a ficus | can I chop the long straggly bits"
  whats_wrong:
    aliases: "sick plant | symptom_check"
    description: "the user describes symptoms of an unhealthy plant"
    messages: "leaves are going yellow and dropping | crispy brown tips everywhere | the stem's gone mushy | what's wrong with my fig | it was fine on monday and now it's collapsed"
  pet_safe:
    aliases: "toxic_to_animals | cat friendly"
    description: "whether a plant can harm animals"
    messages: "are lilies poisonous to cats | my puppy chews everything, is a yucca a risk | would ivy hurt a rabbit | is a parlour palm pet safe | ok to keep a philodendron near the budgie"
  plant_id:
    aliases: "what is this | name_my_plant"
    description: "name a plant from a description"
    messages: "round flat leaves like coins on thin stalks | it came with no label, stripy and folds up at night | trailing thing that looks like a string of peas | id this plant | big glossy leaves with holes in, what have I got"
  recommend:
    aliases: "what_should_i_buy | suggest plant"
    description: "suggest a plant to get"
    messages: "I kill everything, what should I buy | something tall for an empty corner | good gift for a student flat | recommend one for a steamy bathroom | I'd love something that trails off a shelf"
modern_manners_adviser:
  dress_code:
    aliases: "what to wear | attire"
    description: "what clothing suits an occasion"
    messages: "what does black tie optional mean | are jeans ok at a christening | can I wear navy to a funeral | smart casual dress code | is a hat expected at the races"
  form_of_address:
    aliases: "titles | what_to_call_them"
    description: "the right title or salutation for someone"
    messages: "what do I call a bishop | is it ms or mrs if I don't know | do I use first names with my girlfriend's parents | how to address a judge | dear professor or dear doctor"
  introductions:
    aliases: "greeting_people | first meeting"
    description: "presenting people to each other and greeting them"
    messages: "whose name do I say first, gran's or my friend's | handshake or kiss on the cheek | should I stand up when meeting someone | how do I introduce my partner | I have to present two people and forgot one's name"
  gift_giving:
    aliases: "what to bring | present_etiquette"
    description: "whether and what to give"
    messages: "can I turn up to a housewarming empty handed | is cash tacky for a graduation | the card says no presents, do they mean it | is it rude to pass on an unwanted gift | should I take flowers for the host"
  thank_you:
    aliases: "gratitude note | say_thanks"
    description: "how to show gratitude properly"
    messages: "is a text enough after staying the weekend | what do I write to an aunt who sent a cheque | neighbour fed the cat all week and I want to show I appreciate it | is a month too late for a thank you card | wording to tell a teacher how grateful we are"
  decline_invite:
    aliases: "say no politely | send_regrets"
    description: "turn down an invitation gracefully"
    messages: "I really don't want to go to her party, what do I say | do I have to give a reason for not coming | nice way to get out of the reunion | decline a baby shower | they keep asking us round and we'd rather not"
  chase_rsvp:
    aliases: "no reply yet | nudge_guests"
    description: "prompt guests who have not answered"
    messages: "half my guests haven't answered | is it pushy to ask again if they're coming | I need numbers by friday and have heard nothing | polite rsvp nudge | my cousin said maybe three weeks ago and went quiet"
  apologise:
    aliases: "say_sorry | make amends"
    description: "the user wants to make up for a blunder"
    messages: "I completely forgot her birthday | broke a vase at my friend's house and feel awful | I said something tactless last night | how do I apologise for being so late | called him by the wrong name all evening, how do I put it right"
  condolences:
    aliases: "sympathy | bereavement_words"
    description: "what to say to someone who is bereaved"
    messages: "my colleague's mother died what do I say | wording for a sympathy card | should I phone the widow or write | is it ok to send condolences by email | friend lost her baby and I'm scared of saying the wrong thing"
  rude_people:
    aliases: "handle_bad_manners | someone else's behaviour"
    description: "respond to another person's bad manners"
    messages: "my brother in law keeps asking what I earn | guests won't leave and it's midnight | she interrupts me constantly | someone pushed into the queue, do I speak up | how to deal with a rude neighbour"
wedding_protocol_guide:
  who_pays:
    aliases: "cost_split | traditional expenses"
    description: "which party traditionally covers an expense"
    messages: "is the bar bill down to the groom's family | do bridesmaids buy their own dresses | are the bride's parents still expected to fund it all | who pays for the rings | should the hen cover her own share"
  invite_wording:
    aliases: "invitation text | phrase_invite"
    description: "how to phrase the invitation"
    messages: "how do we put adults only nicely | whose names go at the top if my parents are divorced | is request the honour too formal | wording for evening guests | how to mention my late father on the card"
  invite_timing:
    aliases: "when_to_send | mailing date"
    description: "when invitations should go out"
    messages: "is six weeks ahead enough notice | how early do save the dates go out | we marry in september so when do we post them | when to send invites | is a year before too soon to mail them"
  plus_one:
    aliases: "bring a guest | extra_person"
    description: "whether a guest may bring someone"
    messages: "only my name is on the envelope, can my boyfriend come | do we have to let single friends bring dates | is it cheeky to ask to take my sister | plus one rules | my cousin wants to bring a girl he met last week"
  seating:
    aliases: "table_plan | who sits where"
    description: "where people should sit"
    messages: "who goes on the top table | which side of the church is the bride's | where do I put my stepmother | seating for exes | do grandparents get the front row"
  processional:
    aliases: "aisle order | entrance_sequence"
    description: "the order of walking in"
    messages: "do bridesmaids walk in before or after me | can both parents take me down the aisle | when does the flower girl enter | processional order | does the groom come in or wait at the front"
  speech_order:
    aliases: "who speaks when | toast_sequence"
    description: "who gives a toast and in what sequence"
    messages: "does the best man go last | who speaks first | toasts before or after the meal | usual order of speeches | where would the bride slot in if she wants to say a few words"
  speech_content:
    aliases: "what_to_say | toast writing"
    description: "what to put in a toast"
    messages: "can I mention his ex in my toast | who does the groom have to thank | I'm father of the bride and have no idea what to say | opening line for my speech | is the stag story too much with grandma there"
  duties:
    aliases: "roles | attendant_responsibilities"
    description: "what a member of the wedding party is expected to do"
    messages: "what does an usher actually do | I've been asked to be maid of honour, what am I in for | is holding the rings my job | best man duties | what's expected of the groom's mother"
  call_off:
    aliases: "cancel_wedding | postponement etiquette"
    description: "the proper way to handle a cancelled wedding"
    messages: "we've split up, how do we tell 120 guests | do the presents go back if it's not happening | should I return the ring | how to call off a wedding gracefully | it's no longer going ahead, do we owe people an explanation"
crossword_sidekick:
  solve_clue:
    aliases: "give answer | clue_lookup"
    description: "give the answer to a clue outright"
    messages: "river through cairo, four letters | just tell me 12 across | nocturnal burrowing mammal (6) | solve gegs 9 4 | I give up on 3 down what is it"
  hint:
    aliases: "nudge | small_help"
    description: "a little help without the answer"
    messages: "don't tell me, just point me the right way | first letter only please | which end is the definition, no spoilers | hint for 7 down | a tiny push on the long one"
  parse:
    aliases: "explain_wordplay | why is it that"
    description: "the user has the answer and wants to know why it works"
    messages: "I know it's carpet but why | how does flower give thames | got it from the crossers and can't see the wordplay | parse 9 across | where does the extra r come from in that answer"
  anagram:
    aliases: "unscramble | rearrange_letters"
    description: "rearrange letters into a word"
    messages: "unscramble tnalpe | what can I make from carthorse | jumble of r e t s a m | anagram of listen | shuffle dirty room into one word"
  pattern:
    aliases: "fill_blanks | wildcard search"
    description: "find words that fit known letters and gaps"
    messages: "c blank t blank l blank g | seven letters starts with q ends in t | what fits ?a?e?n | words matching the pattern s..r.e | third letter x, five long"
  check_word:
    aliases: "am i right | verify_entry"
    description: "confirm whether the user's guess is correct"
    messages: "is 5 down otter | I've pencilled in baroque, yes or no | am I right with ledger for 14 | check my top row | have I got any wrong so far"
  abbreviations:
    aliases: "crosswordese | setter_shorthand"
    description: "the short forms setters use for common words"
    messages: "what letters can sailor stand for | is doctor dr or mo | short forms for soldier | common abbreviations for about | what do setters usually mean by the queen"
  new_puzzle:
    aliases: "another grid | start_crossword"
    description: "start a fresh crossword"
    messages: "give me another grid | I fancy a quick cryptic | load today's | new puzzle please | finished that, next"
  my_stats:
    aliases: "streak | solving_history"
    description: "the user's own solving record"
    messages: "how many days in a row have I done | what's my fastest time | am I getting quicker | show my stats | how many did I complete in june"
  leaderboard:
    aliases: "top_solvers | others' times"
    description: "how other solvers are doing"
    messages: "who was quickest today | what time did priya get | top ten this week | open the leaderboard | how did everyone else do on saturday's"
chess_puzzle_coach:
  best_move:
    aliases: "solution | what_to_play"
    description: "reveal the strongest move in a position"
    messages: "what should white play here | I give up show me the mate | what does the engine want | best move for black | just tell me the winning line"
  try_move:
    aliases: "submit answer | play_move"
    description: "the user plays a move"
    messages: "knight to f7 | Qxh7+ then | I'll take the rook with my bishop | castle kingside | my move is pawn e5"
  why_wrong:
    aliases: "refutation | explain_blunder"
    description: "explain what was bad about the user's move"
    messages: "what's the matter with taking the queen | how does black punish what I played | I thought that won a piece, what did I miss | why was Rd1 wrong | how is that a blunder"
  takeback:
    aliases: "undo | go_back"
    description: "undo the last move"
    messages: "oops didn't mean that | put the knight back | undo that | mouse slipped let me redo it | can I have a takeback"
  rules:
    aliases: "is it legal | how_pieces_move"
    description: "what the rules of chess allow"
    messages: "how does en passant work | can I castle out of check | is it possible to have two queens | stalemate rule | may a king capture"
  opening_name:
    aliases: "which opening | eco_lookup"
    description: "name the opening from its moves"
    messages: "e4 c5 is called what | what's d4 d5 c4 | my opponent went e4 e6, is that the french | name this opening | bishop to b5 on move three, what's that known as"
  tactic:
    aliases: "motif | explain_theme"
    description: "explain a tactical idea"
    messages: "what's a skewer | pin versus fork | explain zwischenzug | how does a discovered attack work | what is the windmill tactic"
  endgame:
    aliases: "few pieces left | ending_technique"
    description: "technique when few pieces remain"
    messages: "how do I mate with just a rook | king and pawn against king, is it a win | teach me the lucena position | bishop endgame tips | can two knights force it against a bare king"
  harder:
    aliases: "level_up | more difficult"
    description: "raise the difficulty"
    messages: "these are too easy | give me mate in four instead | I'm solving them in seconds, crank it up | harder please | something that would stump a master"
  easier:
    aliases: "level_down | less difficult"
    description: "lower the difficulty"
    messages: "I can't get any of these | back to mate in one please | this is way over my head | something easier | tone it down my son is only seven"
riddle_and_teaser_corner:
  riddle:
    aliases: "ask me one | get_riddle"
    description: "the user wants to be asked a riddle"
    messages: "try and stump me | give me one of those what am I ones | ask me something the sphinx would | riddle please | another rhyming teaser for me to guess"
  solve_my_riddle:
    aliases: "user_poses_riddle | you guess"
    description: "the user poses a riddle for the bot to answer"
    messages: "what has keys but opens no locks | your turn, what gets wetter as it dries | my niece asked me what has a neck and no head, help | solve this: the more you take the more you leave behind | bet you can't get this, I have cities but no houses"
  guess:
    aliases: "my answer | submit_attempt"
    description: "offer an answer to the current teaser"
    messages: "is it a shadow | an echo | I reckon it's a candle | my guess is time | must be the letter e"
  reveal:
    aliases: "give_up | tell me the answer"
    description: "stop trying and hear the solution"
    messages: "no idea, tell me | I surrender | go on then what was it | reveal it | put me out of my misery"
  next_in_sequence:
    aliases: "series | continue_pattern"
    description: "find what continues a series"
    messages: "1 1 2 3 5 8 then what | O T T F F S S ? | 2 6 12 20 30 and after that | next in 1 11 21 1211 | J F M A M what follows"
  odd_one_out:
    aliases: "which doesn't belong | find_misfit"
    description: "pick the item that does not fit the group"
    messages: "apple pear carrot plum, which doesn't belong | 9 16 25 30 36 spot the intruder | violin cello flute viola | odd one out of mars venus moon saturn | which of these isn't like the others: oak ash rose elm"
  decode:
    aliases: "cipher | crack_code"
    description: "turn a coded message into plain text"
    messages: "what does khoor zruog say | 8 5 12 16 is supposed to be a word | dot dot dot dash dash dash dot dot dot | decode this rot13 | the treasure hunt note is all in pigpen and I can't read it"
  encode:
    aliases: "make secret message | encrypt_text"
    description: "turn plain text into a coded message"
    messages: "put look under the stairs into morse | shift happy birthday by three letters | scramble this so my brother can't read it | encode meet at noon | write my name in atbash"
  sudoku_technique:
    aliases: "number grid help | sudoku_strategy"
    description: "methods for solving sudoku"
    messages: "what's an x wing | how do naked pairs work | every box has two candidates left and I'm stuck | sudoku tips without guessing | best way to use pencil marks"
  cube:
    aliases: "rubiks | twisty_puzzle"
    description: "help solving a Rubik's cube"
    messages: "how do I get the yellow cross | two layers done and the top corners are twisted | algorithm to swap two edges | what does R U R' mean | solve a 3x3 cube"
