ivory_lane_bridal_boutique:
  try_on:
    aliases: "first_appointment | browse gowns"
    description: "book a first visit to look at gowns"
    messages: "just got engaged and want to come and see some dresses | can i bring mum in saturday to start looking | i'd love to try on the lace one in the window | haven't chosen anything yet, when could i browse | first time bride needs an hour with your rails"
  book_fitting:
    aliases: "alterations appointment | seamstress"
    description: "Arrange to have a purchased gown adjusted"
    messages: "my gown needs taking in at the waist | when can the seamstress pin my hem | book my second fitting | i've lost weight and the bodice gapes, can i come in | got my shoes now so we can do the length"
  alteration_cost:
    aliases: "tailoring_prices | how much to alter"
    description: "what adjustments to a gown cost"
    messages: "what do you charge to add sleeves | is hemming included in the price | rough cost of alterations | how much for a bustle | would a corset back be expensive to put in"
  lead_time:
    aliases: "how far ahead | when_to_order"
    description: "asking how long gowns generally take to be made"
    messages: "is five months enough to get one made | how early do brides normally order | what's the lead time | marrying in june, have i left it too late | how long do your designers usually take"
  dress_status:
    aliases: "has it arrived | track_order"
    description: "the user asks after the gown they ordered"
    messages: "has mine come in yet | ordered in january and getting nervous | any update on my dress | has the designer shipped it | where's the gown under the name kowalski got to"
  silhouette_advice:
    aliases: "what suits me | shape_help"
    description: "advice on which cut would flatter"
    messages: "i'm five foot one, would a ballgown swamp me | mermaid or a line for wide hips | which silhouette is best for me | i want to hide my tummy | what neckline works with a big bust"
  veils:
    aliases: "headpieces | show_veils"
    description: "Show the veils and headwear on sale"
    messages: "anything cathedral length for my head | do you stock birdcage netting | what veils have you got | i want some tulle over my face for the aisle | show me tiaras and blushers"
  bridesmaids:
    aliases: "attendant outfits | bridal_party"
    description: "outfits for the bride's attendants"
    messages: "need four matching in sage green | what have you got for my maid of honour | do you do bridesmaids | my three sisters are walking behind me and need something | anything for a flower girl"
  preserve_gown:
    aliases: "clean and box | after_care"
    description: "have the dress cleaned and stored after the day"
    messages: "i want to keep it for my daughter one day | can you box it so it won't yellow | preserve my gown please | the big day's over, can you clean it and pack it away | do you do the acid free tissue thing"
  sell_gown:
    aliases: "consignment | buy_back"
    description: "the user wants to sell a dress through the shop"
    messages: "worn once, would you buy it off me | do you take second hand ones on commission | i want to sell my gown | it's just hanging there and i could use the money | what would you give me for a size 12 pronovias"
greenfields_camping_festival:
  set_times:
    aliases: "when are they on | stage_schedule"
    description: "asking when an act performs"
    messages: "when are the marsh hens on | what hour does the headliner start | sunday set times | have i missed the brass band | is the comedian before or after nine"
  which_stage:
    aliases: "where_playing | act location"
    description: "asking where an act performs"
    messages: "where are the marsh hens playing | is the poet in the big top or the woods | which stage for the ceilidh | i'm at the main field and she's not here, where should i be | what tent is the drag show in"
  top_up:
    aliases: "load wristband | add_credit"
    description: "Add spending money to the cashless wristband"
    messages: "stick another thirty on my band | load fifty please | top me up | bar says i'm empty, add twenty | i need more tokens on this thing"
  band_balance:
    aliases: "credit left | how_much_left"
    description: "how much money remains on the wristband"
    messages: "what have i got left to spend | is there enough on here for a poncho | band balance | am i down to my last fiver | how many tokens remain"
  spend_history:
    aliases: "purchases | what_did_i_buy"
    description: "list what was bought with the wristband"
    messages: "where did sixty quid go last night | what did the cider stall charge me | show my spend | itemise saturday for me | how much have i blown since thursday"
  cash_out:
    aliases: "refund_credit | unused money"
    description: "the user wants unspent wristband money returned"
    messages: "i'm home now and want my leftover twelve pounds | send back what i didn't use | cash out my wristband | can unspent tokens be refunded to me | leaving today, empty it and pay me the rest"
  campfires:
    aliases: "fire_rules | stoves allowed"
    description: "whether flames are allowed on the campsite"
    messages: "can we use a gas stove by the tent | are disposable barbecues banned | campfires ok? | we were going to bring logs and marshmallows | is a candle lantern permitted"
  report_fire:
    aliases: "something burning | fire_emergency"
    description: "Alert staff that something is burning"
    messages: "a tent's gone up in blue field | thick smoke behind the showers | fire near gate c | the bins are alight | someone's gas canister exploded and the grass has caught"
  loos:
    aliases: "toilets | nearest_wc"
    description: "where the toilets are"
    messages: "bursting, where do i go | nearest portaloo to the big top | where are the loos | any proper flushing ones on site | my kid needs a wee"
  loo_problem:
    aliases: "toilet complaint | report_sanitation"
    description: "reporting dirty or broken toilets"
    messages: "the cubicles in red camp are overflowing | no paper in any of them | the loos by the gate are disgusting | urinal's leaking all over the path | sanitiser's been empty since friday"
lantern_festival_traders_and_volunteers:
  apply_stall:
    aliases: "become a trader | vendor_application"
    description: "apply to sell goods at the festival"
    messages: "i make candles and would love to sell there | can my pottery business have a gazebo this year | applying for a stall | we'd like to trade on both nights | send me the vendor form"
  application_status:
    aliases: "was i accepted | trader_decision"
    description: "asking whether a trader application succeeded"
    messages: "sent my form in march, any word | have we been picked | what's happening with my application | other sellers have heard back and i haven't | did the committee approve my soap business"
  pitch_fee:
    aliases: "stall_price | cost to trade"
    description: "what traders pay for a space"
    messages: "how much is a three by three | do charities trade for free | what's the pitch fee | do you take a cut of our sales | is a corner plot dearer"
  my_pitch:
    aliases: "stall location | where_do_i_set_up"
    description: "Tell the trader where their space is"
    messages: "where do i set up | which number plot did we get | where's my pitch | are we by the bandstand again | just arrived with the van, which bit is ours"
  power:
    aliases: "electric_hookup | need a socket"
    description: "the trader wants an electricity supply"
    messages: "i'll need a 16 amp feed | somewhere to plug in my fairy lights | add power to my booking | can you run a cable to us for the heat press | two sockets please"
  power_out:
    aliases: "electrics failed | outage"
    description: "reporting that the electricity has stopped"
    messages: "our whole row's gone dark | the socket's dead | we've lost power | generator just spluttered and quit | breaker keeps tripping and the till is off"
  volunteer:
    aliases: "join_team | lend a hand"
    description: "offering to help at the festival unpaid"
    messages: "do you need more marshals | i'm free that weekend and glad to pick litter | i want to volunteer | my scout troop would like to muck in | could i be one of the people in hi vis"
  my_shifts:
    aliases: "rota | when am i on"
    description: "show a helper's duty times"
    messages: "when am i stewarding | am i down for saturday night | list my shifts | what time do i report to the gate | what does the rota have me doing"
  swap_shift:
    aliases: "change_rota | trade slots"
    description: "Change a helper's duty to another time"
    messages: "could i do the morning instead | lee and i want to trade slots | swap my friday shift | move me off the late one, i've no lift home | put me on sunday rather than saturday"
  road_closures:
    aliases: "streets shut | traffic_order"
    description: "which streets are shut for the procession"
    messages: "is bridge street blocked off | when do the barriers go up on the high street | list of road closures | will the van be able to get down mill lane at five | is the square pedestrians only all evening"
dungeon_master_sidekick:
  initiative:
    aliases: "turn order | whos_next"
    description: "whose turn it is in combat"
    messages: "who's up | does the ogre go before the bard | show initiative | is it me after the goblins | remind us of the order for this fight"
  hp:
    aliases: "health | hit_points"
    description: "asking how much health a character has"
    messages: "how hurt is the paladin | is the troll nearly dead | what's my hp | could i survive another hit like that | how's thorin holding up"
  apply_damage:
    aliases: "take hit | reduce_hp"
    description: "Subtract health from a character"
    messages: "the wizard takes twelve | knock eight off the troll | 14 fire damage to everyone | arrow gets mira for five | i fell in the pit, minus nine"
  heal:
    aliases: "restore_hp | cure"
    description: "give health back to a character"
    messages: "i drink the red potion and get seven back | cure wounds on the rogue for nine | heal me by four | put the dwarf back up to full | lay on hands, ten to mira"
  spell_info:
    aliases: "what does it do | lookup_spell"
    description: "the user asks how a spell works"
    messages: "what's the radius on fireball | does haste need concentration | read me the spell text for sleep | how long does invisibility last | can misty step go through a window"
  cast_spell:
    aliases: "use magic | spend_slot"
    description: "a player uses a spell now"
    messages: "magic missile at the archer | i fireball the lot of them | cast shield | i turn the captain into a frog | hitting the door with shatter at third level"
  slots_left:
    aliases: "remaining magic | spell_slots"
    description: "how many more spells a character can use"
    messages: "have i got another third level in me | is the cleric tapped out | slots left | how much magic do i have before we rest | any more castings today"
  npc:
    aliases: "generate_character | random person"
    description: "Invent a non-player character"
    messages: "i need a shifty innkeeper quick | they're talking to a guard i never planned, give me someone | new npc | make up a blacksmith with a secret | name and quirk for a gnome merchant"
  loot:
    aliases: "treasure | generate_rewards"
    description: "invent treasure for the party to find"
    messages: "what's in the chest | they're going through the bandit's pockets | loot for level five | fill a young dragon's hoard | something shiny for beating the boss"
  recap:
    aliases: "last session | story_so_far"
    description: "a summary of earlier sessions"
    messages: "where did we leave off | dave missed last week, catch him up | recap please | why are we even in this swamp | it's been a month and nobody remembers the plot"
  add_note:
    aliases: "log event | write_journal"
    description: "Record something in the campaign journal"
    messages: "write down that the duke is a vampire | for the record we owe the ferryman a favour | note that they spared the kobold | journal: party burned the mill | log that mira has the cursed ring"
meeple_board_game_library:
  how_to_play:
    aliases: "teach me | rules_overview"
    description: "explain a game from scratch"
    messages: "teach us azul | none of us has ever tried catan, give us the gist | how do you play hive | what's the aim and what do you do on a turn | too lazy for the rulebook, walk me through it"
  ruling:
    aliases: "rules_dispute | is that legal"
    description: "settle one specific point of the rules"
    messages: "can i build a road through his settlement | does a tie go to whoever has more coins | need a ruling on stacking draw twos | she says you can't castle out of check | what happens if the deck runs out mid turn"
  setup:
    aliases: "starting layout | prepare_board"
    description: "how to lay a game out before starting"
    messages: "how many cards does everyone begin with | where does the robber go at the start | setup for three | which tiles come out of the box first | we've unfolded the board, what goes where"
  how_long:
    aliases: "play_time | duration"
    description: "asking how much time a game takes"
    messages: "can we finish scythe in two hours | is this a quick one | how long is wingspan | will twilight imperium eat the whole day | typical minutes for a round of codenames"
  player_count:
    aliases: "how many players | seats"
    description: "how many people a game takes"
    messages: "does pandemic work with five | can cascadia be done solo | player count for root | are two of us enough for avalon | what's the most people dixit takes"
  suggest_game:
    aliases: "recommendation | what_should_we_play"
    description: "the user wants help choosing something"
    messages: "something cooperative and not too brainy | we loved carcassonne, what next | suggest a party game | first date, nothing cutthroat | pick one my gran would enjoy"
  in_stock:
    aliases: "on the shelf | availability"
    description: "asking whether the library has a title available"
    messages: "do you have gloomhaven | is your copy of everdell out at the moment | splendor in stock? | has anyone brought back ark nova yet | is the seafarers expansion on the shelf"
  borrow:
    aliases: "check_out | take home"
    description: "Take a game home on loan"
    messages: "i'll take patchwork for the weekend | check this one out to me | can i borrow risk | put jaipur on my account, i'm off home with it | lend us the big zombie one"
  due_date:
    aliases: "when to return | loan_end"
    description: "when a borrowed game must be back"
    messages: "when do you need it back | am i late with azul | what's my due date | how many more days have i got it for | was it this friday or next for returning"
  extend_loan:
    aliases: "renew | keep longer"
    description: "keep a borrowed game for longer"
    messages: "we're mid campaign, can we hang on to it | one more week please | extend my loan | haven't even opened it yet so give me till the 20th | push my return back to monday"
  missing_piece:
    aliases: "incomplete_box | lost component"
    description: "reporting that a box is incomplete"
    messages: "there are only three red meeples in here | the hoover ate one of your tokens | a piece is missing | this copy has no sand timer | we counted 106 cards and there should be 108"
crypt_of_embers_adventure:
  go:
    aliases: "move | walk_direction"
    description: "Move to another location"
    messages: "north please | climb down the ladder | go through the arch | head back to the courtyard | i creep up the stairs"
  look:
    aliases: "describe_room | surroundings"
    description: "describe the current location as a whole"
    messages: "where am i | what's in this room | look around | describe the place again | i take in my surroundings"
  examine:
    aliases: "inspect object | x"
    description: "the player studies one thing closely"
    messages: "peer at the carvings on the lid | anything odd about that statue | examine the ring | study the portrait up close | what does the dagger's hilt look like"
  exits:
    aliases: "ways_out | where can i go"
    description: "list the directions available"
    messages: "which ways can i leave | is there a passage east | list exits | is this a dead end | what directions are open from here"
  take:
    aliases: "pick up | get_item"
    description: "Pick an object up"
    messages: "grab the lantern | pocket the coins | take everything | i'll have that sword | stuff the scroll in my sack"
  drop:
    aliases: "discard | put_down"
    description: "leave a carried object behind"
    messages: "ditch the shield | put the skull on the floor | drop rope | i don't want this rusty helmet any more | leave the anvil here it's too heavy"
  inv:
    aliases: "inventory | my stuff"
    description: "what the player is carrying"
    messages: "what am i carrying | do i still have the brass key | show inv | what's in my sack | list my belongings"
  attack:
    aliases: "fight | hit_enemy"
    description: "the player uses violence on a creature"
    messages: "stab the ghoul | swing my axe at it | attack the rat | punch him in the face | loose an arrow at the bat"
  talk_to:
    aliases: "speak | ask_npc"
    description: "Speak with a character in the story"
    messages: "ask the hermit about the amulet | greet the ghost | talk to the jailer | tell the witch i mean no harm | i question the prisoner"
  hint:
    aliases: "clue | im_stuck"
    description: "the player wants a nudge without the full answer"
    messages: "i'm stuck, nudge me | am i on the right track with the mirrors | hint please | tiny clue, no spoilers | been going in circles for an hour, point me somewhere"
  save:
    aliases: "checkpoint | store_progress"
    description: "record progress so far"
    messages: "keep my place i'm off to bed | make a checkpoint before i open this | save game | don't want to lose all that progress | bookmark this spot"
  restore:
    aliases: "load_game | resume"
    description: "Return to previously recorded progress"
    messages: "pick up where i was yesterday | load slot two | restore my game | back to my last checkpoint | bring up the file from before the dragon"
foggy_wharf_detective_story:
  suspects:
    aliases: "who_could_it_be | persons of interest"
    description: "list the people under suspicion"
    messages: "who's in the frame | remind me who was in the house that night | list the suspects | who haven't i ruled out | run through the possible killers"
  interrogate:
    aliases: "question suspect | interview"
    description: "Put questions to a character"
    messages: "bring in the widow | ask the butler why his boots are wet | interrogate the nephew | lean on the barman till he talks | i want a word with the doctor"
  alibi:
    aliases: "whereabouts | claimed_location"
    description: "recall where someone said they were"
    messages: "where did the maid say she was at midnight | what was the colonel's story for that evening | the nephew's alibi | who claimed to be at the opera | remind me who vouched for the cook"
  accuse:
    aliases: "name the killer | solve_case"
    description: "the player names the culprit"
    messages: "it was the vicar | arrest lady pemberton | i accuse the gardener | the twin did it for the inheritance | cuff him, he's our man"
  evidence:
    aliases: "clues_found | case file"
    description: "show the clues collected so far"
    messages: "what have i turned up so far | did i bag that torn glove | show the evidence | lay out all my clues | open the case file"
  search_scene:
    aliases: "hunt for clues | investigate_room"
    description: "Look through a place for new clues"
    messages: "rifle through the desk | check under the bed | search the boathouse | comb the garden for footprints | turn the study upside down"
  send_to_lab:
    aliases: "request_analysis | forensics"
    description: "have an object tested"
    messages: "get this glass checked for poison | have the knife dusted for prints | send the letter to the lab | i want that stain analysed | let ballistics have the bullet"
  lab_results:
    aliases: "forensic report | test_outcome"
    description: "asking what the tests showed"
    messages: "whose prints were they | has the chemist got back to us | lab results | so was it arsenic | did the bullet match"
  tail:
    aliases: "follow_suspect | shadow"
    description: "secretly follow a character"
    messages: "follow her at a distance | see where he goes after the club | tail the chauffeur | stay behind that cab and don't be spotted | shadow the sailor tonight"
  reveal_solution:
    aliases: "give up | spoil_it"
    description: "the player gives up and wants the answer"
    messages: "i give up, who did it | just spoil the ending | reveal the solution | put me out of my misery | i'll never crack this, explain the whole thing"
purl_knitting_helper:
  abbrev:
    aliases: "what does it stand for | glossary"
    description: "what a pattern abbreviation stands for"
    messages: "what's ssk short for | pattern says psso and i'm baffled | explain this abbrev, tbl | k2tog meaning | what do the letters wyif stand for"
  technique_howto:
    aliases: "teach stitch | tutorial"
    description: "Give step by step instructions for a method"
    messages: "walk me through a long tail cast on | how do i turn a heel | teach me the magic loop technique | never done cables, where do my hands go | steps for grafting a toe"
  fix_mistake:
    aliases: "rescue | went_wrong"
    description: "the user made an error and wants to repair it"
    messages: "there's a ladder running down my scarf | i had 80 stitches and now there's 83 | can i fix a mistake six rows back | crossed a cable the wrong way | joined in the round and it's twisted"
  yardage:
    aliases: "how_much_yarn | quantity needed"
    description: "how much yarn a project needs"
    messages: "how many balls for a man's jumper | will 200 grams make a shawl | yardage for a baby blanket | is one skein enough for socks | how much should i buy for a long scarf"
  substitute_yarn:
    aliases: "swap wool | alternative"
    description: "find a replacement for the yarn a pattern names"
    messages: "kidsilk is too dear, what's similar | can i hold two strands of 4 ply instead of dk | substitute for a discontinued yarn | i'm allergic to alpaca, what else would work | would cotton do in place of merino"
  stash:
    aliases: "my_yarn | what do i own"
    description: "show the yarn the user owns"
    messages: "have i got any green aran | what's in my stash | how many skeins of the grey do i own | list all my sock wool | anything chunky in the cupboard"
  add_to_stash:
    aliases: "log purchase | new_yarn"
    description: "Record newly acquired yarn"
    messages: "just bought six balls of navy dk | mum gave me a cone of shetland, log it | add two skeins to my stash | came home from the wool show with three mohair | record 400g of cream cotton"
  which_row:
    aliases: "where was i | row_count"
    description: "asking how far along the pattern they are"
    messages: "where did i get to on the sleeve | what's the counter at | which row am i on | put it down last week and lost my place | am i on 41 or 42"
  row_done:
    aliases: "increment | count_one"
    description: "advance the row counter"
    messages: "that's another one | plus two | row done | click it forward | reached the end of the needle, tick it off"
  gauge:
    aliases: "tension | swatch_off"
    description: "help matching stitches per inch to the pattern"
    messages: "i get 24 to four inches and it wants 22 | my swatch came out too big | can't hit gauge | i'm a tight knitter, should i go up a needle | does my test square need washing before i measure"
mudlark_pottery_studio:
  classes:
    aliases: "courses | what_do_you_teach"
    description: "what tuition the studio offers"
    messages: "do you teach complete beginners | anything on handbuilding this term | what classes are there | is there a raku workshop | what could i learn on weekday evenings"
  enrol:
    aliases: "join_class | sign up"
    description: "Take a place on a course"
    messages: "put me down for tuesday beginners | two places on the taster please | i'd like to enrol | i'll do the six week throwing one | save me a spot on the teapot workshop"
  book_wheel:
    aliases: "open studio slot | practice_time"
    description: "reserve equipment to work without a teacher"
    messages: "i want to come in and throw on my own tomorrow | two hours of open studio please | book a wheel for six | save me the left handed shimpo on sunday | need some practice time, no tutor"
  fire_this:
    aliases: "submit_for_firing | kiln request"
    description: "the user wants work put in the kiln"
    messages: "three mugs on the shelf ready for bisque | put my bowls in the next load | please fire my vase | these are glazed and can go to cone six | my plates are bone dry, take them through"
  kiln_schedule:
    aliases: "firing days | next_firing"
    description: "when the studio runs its firings"
    messages: "what day is bisque | how often do you do a stoneware load | kiln schedule | when's the last firing before christmas | is there one going on this weekend"
  is_it_ready:
    aliases: "piece_status | can i collect"
    description: "asking whether their own work has come out"
    messages: "has my jug come out | can i collect the bowl i made on the 3rd | are my mugs ready | did mine get unloaded this morning | my daughter keeps asking if her dinosaur is finished"
  firing_fee:
    aliases: "kiln_price | cost per kilo"
    description: "what it costs to have work fired"
    messages: "do you charge by weight or by shelf | how much to bisque a big platter | what's the firing fee | price for a whole kiln load | is the second trip through extra"
  glazes:
    aliases: "colours available | glaze_list"
    description: "Show the finishes the studio stocks"
    messages: "have you got a celadon | what's in the dipping buckets | which glazes can i use | any matte blues | show me the test tiles"
  what_went_wrong:
    aliases: "diagnose_defect | pot problem"
    description: "explain a flaw in a finished piece"
    messages: "why is my bowl covered in pinholes | there's an s shaped crack in the base | what went wrong with this mug | the handle dropped off as it dried | the colour crawled and left bald patches"
  food_safe:
    aliases: "ok to eat from | toxic"
    description: "whether a piece can be eaten or drunk from"
    messages: "can i drink tea out of a raku cup | is there lead in the red | is tenmoku food safe | will the copper one leach | ok to give my toddler cereal in it"
sawdust_woodcraft_shed:
  which_wood:
    aliases: "choose timber | species_advice"
    description: "advice on what timber suits a project"
    messages: "oak or ash for a stool | what won't rot as a garden bench | which wood for a first spoon | is pine too soft for a desk | best species for a chopping board"
  identify_wood:
    aliases: "what is this plank | timber_id"
    description: "work out what species a piece is"
    messages: "it's reddish, heavy and smells of pencils, what is it | could this old door be mahogany | identify this wood | found a pale plank with little flecks, any idea | how can i tell if it's teak or iroko"
  joinery:
    aliases: "joints | how_to_connect"
    description: "how to join two parts"
    messages: "dovetails or fingers for a drawer | how do i attach legs to the apron | joinery for a picture frame | walk me through a mortise and tenon | will dowels hold a shelf"
  finish:
    aliases: "oil or varnish | surface_coat"
    description: "what to coat a completed piece with"
    messages: "danish oil or wax on walnut | how many coats of shellac | what finish for a tabletop | i want it glossy and waterproof | how do i stain it darker without blotches"
  sharpen:
    aliases: "honing | blunt_tool"
    description: "Explain how to put an edge on a tool"
    messages: "my chisel won't even cut butter | what angle for a plane iron | how do i sharpen a gouge | which grit stone comes after 1000 | do i need to strop"
  book_induction:
    aliases: "machine training | get_signed_off"
    description: "arrange safety training on a machine"
    messages: "i need someone to sign me off on the lathe | when can i be trained on the table saw | book an induction | never used the planer and want to be cleared for it | put me on the next safety session"
  my_permissions:
    aliases: "what am i cleared for | training_record"
    description: "which machines the member is approved to use"
    messages: "am i cleared for the bandsaw | what have i been signed off on | show my permissions | is my router training still valid | which machines will my fob unlock"
  machine_broken:
    aliases: "report_fault | out of order"
    description: "Report faulty workshop equipment"
    messages: "the bandsaw blade just snapped | extractor isn't sucking | the sanding machine is broken | pillar drill smells of burning | i press green on the lathe and nothing happens"
  fixed_yet:
    aliases: "repair status | back_in_service"
    description: "asking whether equipment has been repaired"
    messages: "is the thicknesser working again | did the new belt ever arrive | lathe fixed yet | when will the out of order sign come off the saw | has the engineer been"
  offcuts:
    aliases: "scrap_bin | free timber"
    description: "leftover pieces members may take"
    messages: "any spare bits of ply going | can i help myself from the scrap bin | got any offcuts | only need a tiny piece of walnut, is there some lying about | are those leftovers by the door up for grabs"
fell_and_trail_ranger:
  suggest_route:
    aliases: "where to walk | trail_finder"
    description: "recommend a walk"
    messages: "somewhere with a waterfall for this afternoon | a nice loop for me and the spaniel | suggest a route | we fancy a summit with no crowds | where's good for a first hike"
  difficulty:
    aliases: "how_hard | grade"
    description: "how demanding a walk is"
    messages: "is there any scrambling on the north ridge | would my unfit dad cope with it | difficulty of the horseshoe | how steep does it get | is it too exposed for someone scared of heights"
  how_long:
    aliases: "walking time | duration"
    description: "asking how much time a walk takes"
    messages: "can we be up and down in four hours | how long is the lake circuit | if we set off at nine when are we back | is it a half day or a full one | time to the top at a slow pace"
  trail_status:
    aliases: "is it open | path_conditions"
    description: "asking whether a path is open and passable"
    messages: "has the gorge path reopened | are the stepping stones under water | status of the ridge trail | any diversions for forestry work | can you get through past the landslip now"
  report_hazard:
    aliases: "path problem | tell_a_ranger"
    description: "Tell the rangers about damage or an obstruction"
    messages: "big tree down across the track by the tarn | the footbridge has a rotten plank | reporting a hazard | the stile at the top field has collapsed | just passed fresh rockfall below the crag"
  rescue:
    aliases: "sos | emergency_help"
    description: "someone on the hill needs urgent help"
    messages: "my friend fell and can't stand | it's dark and we have no idea where we are | send mountain rescue | stuck on a ledge, can't go up or down | he's stopped shivering and is slurring"
  permit_needed:
    aliases: "camping rules | do_i_need_permission"
    description: "asking whether permission is required to camp"
    messages: "can anyone just pitch a tent up there | is a bivvy legal without paperwork | do i need a permit | must you register to sleep by the tarn | is wild camping allowed without asking"
  get_permit:
    aliases: "apply_to_camp | issue pass"
    description: "obtain permission to camp"
    messages: "register one tent for friday in the upper valley | two of us, three nights, zone b, please issue it | i'd like a permit | sort me the paperwork for sleeping out on the 8th | put us down for a backcountry pass"
  water_sources:
    aliases: "refill points | drinking_water"
    description: "where to fill a bottle on the way"
    messages: "anywhere to fill my bottle after the col | is the spring running this late in summer | water on the ridge? | is there a tap at the bothy | last stream before the top"
  log_sighting:
    aliases: "wildlife_record | i saw"
    description: "the user reports an animal they saw"
    messages: "just saw a golden eagle over the corrie | two otters at the outflow this morning | log a sighting | there was an adder basking on the wall | counted eleven red deer, thought you'd want to know"
estuary_kayak_and_surf_centre:
  hire:
    aliases: "rent_gear | take out a boat"
    description: "Rent a boat or board"
    messages: "two sit on tops for the afternoon | i'd like a paddleboard at ten | hire a canoe | can we take a tandem out | get me a foamie for an hour"
  extend_hire:
    aliases: "more time | keep_it_longer"
    description: "keep rented equipment longer"
    messages: "having too much fun, can we stay out till five | add another hour | extend our hire | we'd like to hang on to the boards overnight | make it a full day instead of a half"
  time_left:
    aliases: "when_due_back | remaining"
    description: "asking when rented equipment is due back"
    messages: "when do we have to be back at the slipway | is our hour nearly up | how much time is left | should we be turning round yet | how many minutes have we still got"
  tides:
    aliases: "high water | tide_table"
    description: "when the sea is in or out"
    messages: "when's high water | will the creek be all mud at three | tides for saturday | is it coming in or going out | when does the ebb start"
  lesson:
    aliases: "book_instructor | coaching"
    description: "the user wants to be taught"
    messages: "i'd like someone to teach me to roll | never stood on a board and want to learn | book a lesson | an hour with an instructor for my two teens | can a coach help with my pop up"
  must_i_swim:
    aliases: "swimming requirement | non_swimmers"
    description: "whether swimming ability is required"
    messages: "i can only doggy paddle, is that ok | do you have to manage fifty metres | can i come if i can't swim | my wife sinks like a stone, may she still join | is there a pool test first"
  wetsuit_size:
    aliases: "which_fit | neoprene sizing"
    description: "find which wetsuit will fit"
    messages: "i'm six foot two and 90 kilos, large or xl | what would fit a skinny nine year old | which wetsuit size am i | usually a 14 in dresses, what do i ask for | 42 chest, is that a medium tall"
  capsize_advice:
    aliases: "if i fall in | self_rescue"
    description: "what to do if the boat ever turns over"
    messages: "what should i do if it flips | how do you climb back on in deep water | tips for a capsize | say we tip over, do we stay with the boat | worried about being trapped upside down, how would i get out"
  in_trouble:
    aliases: "mayday | send_safety_boat"
    description: "a paddler needs help on the water right now"
    messages: "we're being swept out past the buoy | lost my paddle and drifting | we're in trouble | she's in the water and i can't get her back in | boat's filling up come quick"
  report_damage:
    aliases: "broke it | gear_damaged"
    description: "Own up to damage to rented equipment"
    messages: "sorry, the fin snapped off on a rock | i've put a ding in the nose | there's some damage to the hull | ripped the knee of your wetsuit | we brought the paddle back in two halves"
granite_crag_climbing_guide:
  route_grade:
    aliases: "how hard is it | rating"
    description: "the difficulty of a named climb"
    messages: "what does flying buttress go at | is the left arete a 6a or a 6b | grade of the central crack | how hard is the roof line | has moonwalk been downgraded"
  convert_grade:
    aliases: "grade_equivalent | other system"
    description: "Translate a difficulty between rating systems"
    messages: "what's 5.11a in french | v4 in font please | convert this grade to uiaa | i lead hvs, what's that to an american | is an aussie 21 about 6c"
  beta:
    aliases: "move_advice | how to do the crux"
    description: "advice on the moves of a climb"
    messages: "how do you get past the overhang | is there a hidden hold after the third bolt | give me the beta | i keep falling off the mantel, what's the trick | heel hook or just jump"
  rack:
    aliases: "gear needed | protection"
    description: "what equipment a climb requires"
    messages: "how many quickdraws should i carry | will a 60 metre rope do | what rack for the corner | need any big cams | are nuts alone enough"
  approach:
    aliases: "walk_in | getting to the base"
    description: "how to reach the foot of the cliff"
    messages: "how do i find the bottom of the north wall | do we turn left at the cairn | describe the approach | which path from the layby | we're in the bracken and can't see any rock"
  descent:
    aliases: "getting down | way_off"
    description: "how to get down from the top"
    messages: "can you walk off or is it an abseil | we've topped out, now where | what's the descent | where are the rappel rings | is the gully the way back to our bags"
  tick:
    aliases: "log_ascent | mark as climbed"
    description: "Record a completed climb"
    messages: "sent the prow today | onsighted moonwalk, put it in | tick the central crack | finally got my project clean | mark the slab as seconded"
  logbook:
    aliases: "my ascents | climb_history"
    description: "show what the user has climbed"
    messages: "what have i done this year | have i led that one before | open my logbook | what's my hardest send | how many pitches did i rack up in may"
  bird_ban:
    aliases: "seasonal_restrictions | nesting closures"
    description: "asking whether a cliff is closed for nesting"
    messages: "are the peregrines still on the main face | which sectors are off limits in spring | is the bird ban lifted | ok to climb near the raven's nest yet | have the chicks fledged so we can go back"
  bad_bolt:
    aliases: "report fixed gear | unsafe_anchor"
    description: "the user reports unsafe fixed equipment"
    messages: "the second hanger spins | lower off chain is nearly worn through | rusty bolt on the prow | the peg came out in my hand | anchor at the top flexes when you weight it"
