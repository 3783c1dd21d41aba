"""What stands behind the ground: buildings, trees and props. All of it is dimmer than anything that is played on."""
