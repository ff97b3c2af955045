# Reads the description and one side's briefing from a saved scenario, through the game's own classes (known for
# Build 1868). The arguments come in environment variables, so that no path is ever parsed as PowerShell.
$ErrorActionPreference = 'Stop'

# Base64 gets past the console's code page, and the prefix past whatever the game's code prints.
function Send-Answer($answer) {
  $json = ConvertTo-Json $answer -Compress -Depth 4
  [Console]::Out.WriteLine("`nBRIEFING " + [Convert]::ToBase64String([Text.Encoding]::UTF8.GetBytes($json)))
}

function Find-SideNode($xml, $guid) {
  $document = New-Object Xml.XmlDocument
  $document.XmlResolver = $null
  $document.LoadXml($xml)
  foreach ($node in $document.SelectNodes('/Scenario/Sides/Side | /ContentScenario/Sides/Side')) {
    $id = $node.SelectSingleNode('ID')
    if ($id -and $id.InnerText -ieq $guid) { return , $node }
  }
}

function Read-Thresholds($side) {
  if ($null -eq $side.Scoring_Average) { return $null }
  @{
    major_defeat  = $side.Scoring_MajorDefeat
    minor_defeat  = $side.Scoring_MinorDefeat
    average       = $side.Scoring_Average
    minor_victory = $side.Scoring_MinorVictory
    major_victory = $side.Scoring_MajorVictory
  }
}

$failure = 'assembly_incompatible'
try {
  [Environment]::CurrentDirectory = $env:TOOLWRIGHT_GAME_ROOT
  $game = [Reflection.Assembly]::LoadFrom([IO.Path]::Combine($env:TOOLWRIGHT_GAME_ROOT, 'Command.exe'))
  $containerType = $game.GetType('Command_Core.ScenContainer', $true)
  $sideType = $game.GetType('Command_Core.Side', $true)
  $objectType = $game.GetType('Command_Core.ScenarioObject', $true)
  $scenarioType = $game.GetType('Command_Core.Scenario', $true)
  $dictionaryType = [Collections.Concurrent.ConcurrentDictionary[string, object]].GetGenericTypeDefinition()
  $objects = [Activator]::CreateInstance($dictionaryType.MakeGenericType([string], $objectType))
  # The scenario's constructors are unknown, so it may have to do without one.
  try { $scenario = [Activator]::CreateInstance($scenarioType, $true) }
  catch { $scenario = [Runtime.Serialization.FormatterServices]::GetUninitializedObject($scenarioType) }

  $failure = 'reader_failed'
  $container = $containerType::LoadFromFile($env:TOOLWRIGHT_SCENARIO_FILE)
  $node = Find-SideNode ($container.GetScenarioObject_AsXML()) $env:TOOLWRIGHT_SIDE_GUID
  if ($null -eq $node) {
    Send-Answer @{ status = 'side_not_found'; reason = 'The saved scenario has no such side.' }
    return
  }
  $side = $sideType::FromXML([ref]$node, [ref]$scenario, [ref]$objects, $null)
  Send-Answer @{
    status      = 'available'
    sideName    = [string]$side.Name
    description = [string]$container.ScenDescription
    briefing    = [string]$side.Briefing
    thresholds  = Read-Thresholds $side
  }
}
catch {
  Send-Answer @{ status = $failure; reason = $_.Exception.Message }
}
